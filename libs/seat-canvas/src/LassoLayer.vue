<script setup lang="ts">
import { pointer } from 'd3-selection';
import { ref } from 'vue';

const emit = defineEmits<{ close: [corners: [number, number][], event: PointerEvent]; tap: [event: PointerEvent] }>();

const STEP_PX = 5;
const corners = ref<[number, number][]>([]);

function start(event: PointerEvent): void {
  if (event.button !== 0) return;
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  corners.value = [pointer(event)];
}

function extend(event: PointerEvent): void {
  const [last, [x, y]] = [corners.value.at(-1), pointer(event)];
  if (last && Math.hypot(x - last[0], y - last[1]) >= STEP_PX) corners.value.push([x, y]);
}

function finish(event: PointerEvent): void {
  if (corners.value.length > 2) emit('close', corners.value, event);
  else if (corners.value.length > 0) emit('tap', event);
  corners.value = [];
}
</script>

<template>
  <svg
    class="lasso"
    @pointerdown="start"
    @pointermove="extend"
    @pointerup="finish"
    @pointercancel="corners = []"
    @click.stop
  >
    <polygon :points="corners.join(' ')" />
  </svg>
</template>

<style scoped>
.lasso {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  fill: var(--resolved-selected);
  fill-opacity: 0.14;
  stroke: var(--resolved-selected);
  stroke-width: 1.5;
  stroke-dasharray: 5 4;
}
</style>
