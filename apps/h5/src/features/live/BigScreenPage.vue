<script setup lang="ts">
import { locale, say } from '@frontrow/web';
import { describeEvent, statusName } from '@frontrow/web/live';
import { computed } from 'vue';
import { AsyncState } from '@/shared';
import { t } from './messages';
import ScoreBoard from './ScoreBoard.vue';
import { useMatch } from './use-match';

const { matchId } = defineProps<{ matchId: string }>();
const { coverage, timeline, board, cheers } = useMatch(matchId);
const last = computed(() => timeline.events?.at(-1));
const canFill = document.fullscreenEnabled;
const fill = (): Promise<void> => document.documentElement.requestFullscreen();
</script>

<template>
  <main>
    <AsyncState v-slot="{ data: match }" :load="coverage">
      <template v-if="board">
        <h1 class="display">{{ say(match.tournamentName) }} · {{ say(match.stage) }}</h1>
        <ScoreBoard v-slot="{ team }" :match="match" :board="board" class="large">
          <span class="cheers display">
            <van-icon name="fire" aria-hidden="true" />
            {{ cheers[match.slots.indexOf(team)]?.toLocaleString(locale) }}
          </span>
        </ScoreBoard>
        <p class="news" role="status">
          {{
            !timeline.transport ? t('connecting') : last ? describeEvent(last, match.slots) : statusName(board.status)
          }}
        </p>
      </template>
    </AsyncState>
    <nav class="row">
      <van-button v-if="canFill" size="small" @click="fill">{{ t('fullScreen') }}</van-button>
      <van-button size="small" :to="`/live/${matchId}`" replace>{{ t('leaveScreen') }}</van-button>
    </nav>
  </main>
</template>

<style scoped>
main {
  display: grid;
  align-content: space-evenly;
  min-height: 100vh;
  padding: 0 3vw;
  background: radial-gradient(90% 70% at 50% 0, #262b45, var(--page));
  font-size: min(3.8vw, 6.4vh);
  text-align: center;
}

h1 {
  color: var(--muted);
  font-size: 1em;
}

.cheers {
  color: var(--muted);
  font-size: 0.8em;
}

.news {
  color: var(--accent);
  font-weight: 600;
}

nav {
  position: fixed;
  top: 12px;
  right: 12px;
}

:fullscreen nav {
  display: none;
}
</style>
