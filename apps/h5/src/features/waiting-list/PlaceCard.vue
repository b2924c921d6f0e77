<script setup lang="ts">
import type { Layout } from '@frontrow/seat-map';
import { api, useAction, type Schemas } from '@frontrow/web';
import { common, confirmAction, ErrorNote } from '@/shared';
import { t } from './messages';

const { showId } = defineProps<{ showId: string; layout: Layout; entry: Schemas['WaitingEntry'] }>();
const emit = defineEmits<{ changed: [] }>();

const leave = useAction(async () => {
  if (!(await confirmAction(t('leaveQuestion'), t('leave')))) return;
  await api.delete('/api/shows/{showId}/waiting-list', { params: { path: { showId } } });
  emit('changed');
});
</script>

<template>
  <section class="card stack place">
    <h2>{{ t('yourPlace') }}</h2>
    <p class="display" role="status">{{ entry.place ?? '1000+' }}</p>
    <strong>
      {{ common('tickets', { count: entry.size }) }} ·
      {{ layout.tiers.find(({ id }) => id === entry.tierId)?.name ?? t('anyTier') }}
    </strong>
    <p class="muted">{{ t('willTell') }}</p>
    <ErrorNote :error="leave.error" />
    <van-button :loading="leave.busy" @click="leave.run()">{{ t('leave') }}</van-button>
  </section>
</template>

<style scoped>
.place {
  text-align: center;
}

.display {
  color: var(--accent);
  font-size: 72px;
}
</style>
