<script setup lang="ts">
import type { MatchEvent } from '@frontrow/score';
import { api, nowMs, signedIn } from '@frontrow/web';
import { computed, onMounted, onUnmounted, shallowRef } from 'vue';
import { common } from '@/shared';
import { t } from './messages';

/** One notice for all that happened while this page was hidden, or since the fan last looked on any device. */
const { matchId, events } = defineProps<{ matchId: string; events: readonly MatchEvent[] }>();
const params = { path: { matchId } };
const absence = shallowRef<{ seenSeq: number; backAt: number }>();
let seenSeq = 0;

const summary = computed(() => {
  if (!absence.value) return undefined;
  const { seenSeq, backAt } = absence.value;
  const last = events.filter(({ at }) => at <= backAt).pop();
  if (!last || last.seq <= seenSeq) return undefined;
  return { count: last.seq - seenSeq, game: last.game, series: last.series.join(':'), points: last.points.join(':') };
});

function leave(): void {
  const seq = events.at(-1)?.seq ?? 0;
  if (signedIn.value && seq > seenSeq) {
    api
      .put('/api/account/reading-positions/{matchId}', { params, body: { seq }, keepalive: true })
      .catch(() => undefined);
  }
  seenSeq = seq;
}

function noteVisibility(): void {
  if (document.hidden) leave();
  else absence.value = { seenSeq, backAt: nowMs() };
}

onMounted(async () => {
  document.addEventListener('visibilitychange', noteVisibility);
  if (!signedIn.value) return;
  const backAt = nowMs();
  const position = await api.get('/api/account/reading-positions/{matchId}', { params }).catch(() => undefined);
  if (position?.seq) absence.value ??= { seenSeq: position.seq, backAt };
});
onUnmounted(() => {
  document.removeEventListener('visibilitychange', noteVisibility);
  leave();
});
</script>

<template>
  <div v-if="summary" class="summary row" role="status">
    <p class="grow">
      <strong>{{ t('away', { count: summary.count }) }}</strong>
      <br />
      <span class="muted">{{ t('awayScore', summary) }}</span>
    </p>
    <button class="icon-button" :aria-label="common('close')" @click="absence = undefined">
      <van-icon name="cross" aria-hidden="true" />
    </button>
  </div>
</template>

<style scoped>
.summary {
  padding: 8px 4px 8px 14px;
  border-left: 3px solid var(--accent);
  border-radius: 12px;
  background: var(--raised);
}
</style>
