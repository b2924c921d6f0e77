<script setup lang="ts">
// Not in index.ts, which would put the encoder on the first screen.
import { encode } from 'uqr';
import { computed } from 'vue';

const { text } = defineProps<{ text: string; label: string }>();
const code = computed(() => encode(text, { ecc: 'M', border: 4 }));
const path = computed(() =>
  code.value.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
);
</script>

<template>
  <svg
    class="qr-code"
    :viewBox="`0 0 ${code.size} ${code.size}`"
    role="img"
    :aria-label="label"
    shape-rendering="crispEdges"
  >
    <path :d="path" />
  </svg>
</template>

<style scoped>
.qr-code {
  display: block;
  width: 100%;
  max-width: 300px;
  margin: auto;
  border-radius: 12px;
  background: #fff;
  /* Scanners need dark on light, whatever dark mode a browser would force. */
  color-scheme: only light;
  forced-color-adjust: none;
}
</style>
