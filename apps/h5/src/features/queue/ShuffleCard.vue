<script setup lang="ts">
import { computed } from 'vue';
import { t } from './messages';
import type { Progress } from './use-queue';

const { room, arrival } = defineProps<{ room: Progress; arrival?: number; isOpen: boolean }>();
const facts = computed(() => ({
  seedHash: room.seedHash,
  seed: room.seed ?? t('seedLater'),
  shuffled: room.shuffled ?? t('seedLater'),
  arrival,
}));
</script>

<template>
  <section class="card stack">
    <h2>{{ t(isOpen ? 'order' : 'fair') }}</h2>
    <p class="prose">{{ t(isOpen ? 'orderHow' : 'fairHow') }}</p>
    <details>
      <summary>{{ t('check') }}</summary>
      <p class="muted">{{ t('checkHow') }}</p>
      <dl>
        <template v-for="(value, name) in facts" :key="name">
          <dt v-if="value !== undefined" class="muted">{{ t(name) }}</dt>
          <dd v-if="value !== undefined">{{ value }}</dd>
        </template>
      </dl>
    </details>
  </section>
</template>

<style scoped>
summary {
  color: var(--accent);
  cursor: pointer;
}

details p,
dt {
  margin-top: 10px;
}

dd {
  font:
    13px/1.5 ui-monospace,
    monospace;
  word-break: break-all;
}
</style>
