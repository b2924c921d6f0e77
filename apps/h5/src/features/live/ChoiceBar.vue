<script setup lang="ts" generic="Choice extends Parameters<typeof t>[0]">
import { t } from './messages';

defineProps<{ choices: readonly Choice[] }>();
const chosen = defineModel<Choice>({ required: true });
</script>

<template>
  <div class="choices">
    <button v-for="choice in choices" :key="choice" :aria-pressed="choice === chosen" @click="chosen = choice">
      {{ t(choice) }}
    </button>
  </div>
</template>

<style scoped>
.choices {
  display: flex;
  padding: 3px;
  border-radius: 12px;
  background: var(--surface);
}

button {
  flex: 1;
  padding: 8px 14px;
  border: 0;
  border-radius: 10px;
  background: none;
  color: var(--muted);
  font: 600 14px var(--body-font);
  white-space: nowrap;
  cursor: pointer;
}

[aria-pressed='true'] {
  background: var(--line);
  color: var(--text);
}
</style>
