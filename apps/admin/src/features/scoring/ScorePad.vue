<script setup lang="ts">
import {
  hasEnded,
  isGameOver,
  isInPlay,
  isSeriesOver,
  nextStatuses,
  type Board,
  type PlayStatus,
} from '@frontrow/score';
import { say, type Schemas } from '@frontrow/web';
import { computed, ref } from 'vue';
import { confirmAction, FormDialog, useCommand } from '@/shared';
import TeamBadge from '../teams/TeamBadge.vue';
import { t } from './messages';

type Command = Omit<Schemas['ScorerCommand'], 'after'>;

const { match, board, score } = defineProps<{
  match: Schemas['ScoredMatch'];
  board: Board;
  score: (command: Command) => Promise<void>;
}>();

const tap = useCommand((command: Command) => score(command));
const canScore = computed(() => isInPlay(board.status) && !isGameOver(board));
const isDecided = computed(() => isSeriesOver(board.series, match.bestOf));

async function moveTo(status: PlayStatus): Promise<void> {
  const command = { action: 'status', status } as const;
  if (!hasEnded(status)) return tap.run(command);
  const danger = status === 'cancelled';
  await confirmAction({ title: t(status), message: t('final'), danger, run: () => score(command) });
}

const isCorrecting = ref(false);
const correction = ref({ game: 1, series: [0, 0], points: [0, 0] });

function beginCorrection(): void {
  correction.value = { game: board.game, series: [...board.series], points: [...board.points] };
  isCorrecting.value = true;
}
</script>

<template>
  <section class="card stack">
    <h2>{{ t('game', { game: board.game }) }}</h2>
    <div class="sides">
      <div v-for="(team, side) in match.slots" :key="side" class="stack">
        <TeamBadge :team="team" :undecided="!team.teamId" class="badge" />
        <div>
          <div class="points">{{ board.points[side] }}</div>
          <span class="muted">{{ t('gamesWon', { count: board.series[side] ?? 0 }) }}</span>
        </div>
        <el-button type="primary" class="point" :disabled="!canScore" @click="tap.run({ action: 'point', team: side })">
          {{ t('pointFor', { team: say(team.name) }) }}
        </el-button>
        <el-button :disabled="!canScore" @click="tap.run({ action: 'win-game', team: side })">{{
          t('winGame')
        }}</el-button>
      </div>
    </div>
    <div class="actions row">
      <el-button
        v-if="isInPlay(board.status) && isGameOver(board) && !isDecided"
        type="primary"
        @click="tap.run({ action: 'next-game' })"
      >
        {{ t('nextGame') }}
      </el-button>
      <el-button
        v-for="status in nextStatuses[board.status]"
        :key="status"
        :type="status === (isDecided ? 'finished' : 'live') ? 'primary' : undefined"
        @click="moveTo(status)"
      >
        {{ t(status === 'live' && board.status === 'scheduled' ? 'start' : status) }}
      </el-button>
      <el-button v-if="board.status !== 'scheduled'" @click="beginCorrection">{{ t('correct') }}</el-button>
    </div>
    <FormDialog
      v-model="isCorrecting"
      :title="t('correct')"
      :submit="() => score({ action: 'correct', ...correction })"
    >
      <p class="muted">{{ t('correctHint') }}</p>
      <el-form-item :label="t('gameNumber')">
        <el-input-number v-model="correction.game" :min="1" :max="match.bestOf" :precision="0" value-on-clear="min" />
      </el-form-item>
      <div v-for="(team, side) in match.slots" :key="side" class="fields">
        <el-form-item :label="t('pointsOf', { team: say(team.name) })">
          <el-input-number v-model="correction.points[side]" :min="0" :max="9999" :precision="0" value-on-clear="min" />
        </el-form-item>
        <el-form-item :label="t('seriesOf', { team: say(team.name) })">
          <el-input-number
            v-model="correction.series[side]"
            :min="0"
            :max="match.bestOf"
            :precision="0"
            value-on-clear="min"
          />
        </el-form-item>
      </div>
    </FormDialog>
  </section>
</template>

<style scoped>
h2 {
  margin: 0;
  text-align: center;
}

.sides {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 16px;
  text-align: center;
}

.badge {
  align-self: center;
}

.sides .el-button {
  margin: 0;
}

.points {
  font-size: 72px;
  font-variant-numeric: tabular-nums;
  font-weight: 700;
  line-height: 1.1;
}

.point {
  height: 64px;
  overflow: hidden;
  font-size: 18px;
  touch-action: manipulation;
}

.actions {
  padding-top: 16px;
  border-top: 1px solid var(--line);
}
</style>
