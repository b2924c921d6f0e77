<script setup lang="ts">
import type { CanvasLabels } from './props';

defineProps<{ labels: CanvasLabels }>();
defineEmits<{ press: [button: keyof typeof ICONS] }>();

const ICONS = { zoomIn: 'M10 4v12M4 10h12', zoomOut: 'M4 10h12', showAll: 'M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4' };
</script>

<template>
  <div class="zoom-buttons">
    <button
      v-for="(icon, name) in ICONS"
      :key="name"
      type="button"
      :aria-label="labels[name]"
      :title="labels[name]"
      @click="$emit('press', name)"
    >
      <svg viewBox="0 0 20 20" aria-hidden="true"><path :d="icon" /></svg>
    </button>
  </div>
</template>

<style scoped>
.zoom-buttons {
  position: absolute;
  right: 12px;
  bottom: 12px;
  display: grid;
  border: 1px solid var(--resolved-taken);
  border-radius: 12px;
  background: var(--resolved-surface);
}

button {
  width: 40px;
  height: 40px;
  padding: 10px;
  border: 0;
  background: none;
  color: inherit;
  cursor: pointer;
}

button + button {
  box-shadow: 0 -1px var(--resolved-taken);
}

button:hover,
button:focus-visible {
  color: var(--resolved-selected);
}

svg {
  display: block;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.7;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
