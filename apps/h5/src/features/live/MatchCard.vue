<script setup lang="ts">
import { isInPlay, type Board } from '@frontrow/score';
import { say, type Schemas } from '@frontrow/web';
import { useTimeline } from '@frontrow/web/live';
import { computed } from 'vue';
import PlayTag from './PlayTag.vue';
import ScoreBoard from './ScoreBoard.vue';

const { match } = defineProps<{ match: Schemas['ScoredMatch'] }>();
const isPlaying = (): boolean => isInPlay(match.board.status);
const timeline = useTimeline(match.id, isPlaying);
const board = computed(() => (isPlaying() && timeline.events?.at(-1)) || (match.board as Board));
</script>

<template>
  <RouterLink :to="`/live/${match.id}`" class="card stack">
    <div class="row">
      <span class="grow muted van-ellipsis">
        {{ say(match.tournamentName) }} · {{ say(match.stage) }} · BO{{ match.bestOf }}
      </span>
      <PlayTag :status="board.status" />
    </div>
    <ScoreBoard :match="match" :board="board" class="small" />
  </RouterLink>
</template>

<style scoped>
.small {
  font-size: 13px;
}

.card:hover {
  border-color: var(--muted);
}
</style>
