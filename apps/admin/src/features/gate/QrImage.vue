<script setup lang="ts">
import { renderSVG } from 'uqr';
import { computed } from 'vue';

const { text } = defineProps<{ text: string; label: string }>();
const source = computed(() => `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { ecc: 'M', border: 4 }))}`);
</script>

<template>
  <img :src="source" :alt="label" />
</template>
