<script setup lang="ts">
import { say, usePolling, type Schemas } from '@frontrow/web';
import { EmptyState } from '@/shared';
import { t } from './messages';

const { refresh } = defineProps<{ match: Schemas['Coverage']; refresh: () => unknown }>();
void refresh();
usePolling(refresh, 5000);
</script>

<template>
  <EmptyState v-if="match.statistics.games.length === 0" icon="bar-chart-o" :text="t('notBegun')" />
  <div v-else class="card stack">
    <p class="versus muted">
      <span v-for="(team, side) in match.slots" :key="side">{{ say(team.name) }}</span>
    </p>
    <p v-for="{ game, points, winner, durationMs } in match.statistics.games" :key="game" class="versus">
      <b class="display" :class="{ won: winner === 0 }">{{ points[0] }}</b>
      <span>
        {{ t('game', { game }) }}
        <small v-if="durationMs >= 60_000" class="muted">{{
          t('minutes', { count: Math.round(durationMs / 60_000) })
        }}</small>
      </span>
      <b class="display" :class="{ won: winner === 1 }">{{ points[1] }}</b>
    </p>
    <div v-for="name in ['points', 'longestRun', 'biggestLead'] as const" :key="name" class="stack tight">
      <p class="versus">
        <b class="display">{{ match.statistics[name][0] }}</b>
        <span class="muted">{{ t(name) }}</span>
        <b class="display">{{ match.statistics[name][1] }}</b>
      </p>
      <div class="bars" aria-hidden="true">
        <i v-for="(value, side) in match.statistics[name]" :key="side" :style="{ flexGrow: value }" />
      </div>
    </div>
    <p class="muted">{{ t('leadChanges', { count: match.statistics.leadChanges }) }}</p>
  </div>
</template>

<style scoped>
.versus {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
}

b {
  font-size: 22px;
}

.won {
  color: var(--accent);
}

.bars {
  display: flex;
  gap: 3px;
}

i {
  height: 5px;
  border-radius: 3px;
  background: var(--accent);
}

i + i {
  background: #7cc8ff;
}
</style>
