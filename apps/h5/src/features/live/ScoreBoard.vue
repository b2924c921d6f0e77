<script setup lang="ts">
import { isInPlay, winsNeeded, type Board } from '@frontrow/score';
import { formatInstant, say, type Schemas } from '@frontrow/web';
import { computed } from 'vue';
import { TeamLogo } from '@/shared';
import { t } from './messages';

/** Everything is sized in em, so a phone and a wall show the same board. The slot goes under each team. */
const { match, board } = defineProps<{ match: Schemas['ScoredMatch']; board: Board }>();
defineSlots<{ default?(props: { team: Schemas['Slot'] }): unknown }>();

// Some feeds know only the series.
const showsPoints = computed(() => isInPlay(board.status) && board.points.some(Boolean));
const isAhead = computed(() => board.status === 'scheduled' || board.status === 'postponed');
</script>

<template>
  <div class="board">
    <div v-for="(team, side) in match.slots" :key="side" class="team">
      <TeamLogo :team="team" class="crest" />
      <strong>{{ say(team.name) }}</strong>
      <span class="pips" aria-hidden="true">
        <i v-for="win in winsNeeded(match.bestOf)" :key="win" :class="{ won: win <= (board.series[side] ?? 0) }" />
      </span>
      <slot :team="team" />
    </div>
    <div v-if="isAhead" class="middle">
      <p class="label">{{ formatInstant(match.startsAt, match.timeZone ?? undefined, 'day') }}</p>
      <p class="time display">{{ formatInstant(match.startsAt, match.timeZone ?? undefined, 'time') }}</p>
    </div>
    <div v-else class="middle" aria-live="polite" aria-atomic="true">
      <p class="label">{{ showsPoints ? t('game', { game: board.game }) : t('series') }}</p>
      <p class="score display">{{ (showsPoints ? board.points : board.series).join(' : ') }}</p>
      <p v-if="showsPoints" class="label">{{ t('series') }} {{ board.series.join(' : ') }}</p>
      <p v-else-if="isInPlay(board.status)" class="label">{{ t('game', { game: board.game }) }}</p>
    </div>
  </div>
</template>

<style scoped>
.board {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  gap: 0.5em;
  text-align: center;
}

.team {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  justify-items: center;
  gap: 0.45em;
}

.team strong {
  max-width: 100%;
}

.team img.crest {
  width: 4em;
  height: 4em;
}

.team span.crest {
  font-size: 2em !important;
}

.pips {
  display: flex;
  gap: 0.25em;
}

i {
  width: 0.8em;
  height: 0.3em;
  border-radius: 1em;
  background: var(--line);
}

.won {
  background: var(--accent);
}

.middle {
  grid-area: 1 / 2;
}

.label {
  color: var(--muted);
  font-size: 0.87em;
}

.score {
  font-size: 3.8em;
  white-space: nowrap;
}

.time {
  font-size: 2.8em;
}
</style>
