<script setup lang="ts">
import { explain } from '@frontrow/web';

/** Shows nothing without an `error` or a `text`. */
defineProps<{ error?: unknown; text?: string }>();
</script>

<template>
  <p v-if="text || error" class="error-note" role="alert">{{ text || explain(error) }}</p>
</template>

<style scoped>
.error-note {
  padding: 10px 14px;
  border-radius: 12px;
  background: #38171f;
  color: #ffb3bc;
  font-size: 14px;
}
</style>
