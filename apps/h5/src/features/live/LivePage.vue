<script setup lang="ts">
import { hasEnded } from '@frontrow/score';
import { formatInstant, language, say } from '@frontrow/web';
import { describeEvent } from '@frontrow/web/live';
import { computed, ref } from 'vue';
import FollowButton from '@/features/live-follows/FollowButton.vue';
import { useFollows } from '@/features/live-follows/follows';
import { AppPage, AsyncState, EmptyState } from '@/shared';
import AwaySummary from './AwaySummary.vue';
import BulletComments from './BulletComments.vue';
import CheerBar from './CheerBar.vue';
import ChoiceBar from './ChoiceBar.vue';
import { t } from './messages';
import PlayTag from './PlayTag.vue';
import ScoreBoard from './ScoreBoard.vue';
import StatisticsPanel from './StatisticsPanel.vue';
import { useChime } from './use-chime';
import { useMatch } from './use-match';

const panels = ['timeline', 'statistics', 'commentary'] as const;

const { matchId } = defineProps<{ matchId: string }>();
const { coverage, timeline, board, commentary, cheers } = useMatch(matchId);
const hasSound = useChime(() => timeline.events?.at(-1)?.seq);
useFollows();

const panel = ref<(typeof panels)[number]>('timeline');
const events = computed(() => [...(timeline.events ?? [])].reverse());
const lines = computed(() => commentary.value.filter((line) => line.language === language.value));
const timeOf = (at: string | number): string => formatInstant(at, coverage.data?.timeZone ?? undefined, 'time');
</script>

<template>
  <AppPage
    wide
    back="/live"
    :title="coverage.data && `${say(coverage.data.tournamentName)} · ${say(coverage.data.stage)}`"
  >
    <template #actions>
      <button class="icon-button" :aria-label="t(hasSound ? 'soundOff' : 'soundOn')" @click="hasSound = !hasSound">
        <van-icon :name="hasSound ? 'volume' : 'volume-o'" :class="{ on: hasSound }" aria-hidden="true" />
      </button>
    </template>
    <AsyncState v-slot="{ data: match }" :load="coverage">
      <div v-if="board" class="columns">
        <div class="stack">
          <AwaySummary v-if="timeline.events" :match-id="matchId" :events="timeline.events" />
          <section class="hero card stack" :data-transport="timeline.transport">
            <div class="row">
              <PlayTag :status="board.status" />
              <span class="grow muted">BO{{ match.bestOf }}</span>
              <FollowButton :subject-id="matchId" />
            </div>
            <ScoreBoard v-slot="{ team }" :match="match" :board="board">
              <FollowButton v-if="team.teamId" :subject-id="team.teamId" :team="team" />
            </ScoreBoard>
            <CheerBar :match="match" :totals="cheers" :closed="hasEnded(board.status)" />
            <p v-if="!timeline.transport" class="muted" role="status">{{ t('connecting') }}</p>
            <p v-else-if="!hasEnded(board.status)" class="muted hint">{{ t('cheerHint') }}</p>
          </section>
          <BulletComments v-if="match.commentsEnabled" :match-id="matchId" />
          <div class="links row">
            <van-button size="small" icon="bar-chart-o" :to="`/standings/${match.tournamentId}`">{{
              t('standings')
            }}</van-button>
            <van-button size="small" icon="tv-o" :to="`/live/${matchId}/screen`">{{ t('bigScreen') }}</van-button>
            <van-button v-if="match.showId" size="small" icon="coupon-o" :to="`/shows/${match.showId}`">{{
              t('tickets')
            }}</van-button>
          </div>
        </div>
        <div class="stack">
          <ChoiceBar v-model="panel" :choices="panels" />
          <StatisticsPanel v-if="panel === 'statistics'" :match="match" :refresh="coverage.reload" />
          <ol v-else-if="panel === 'commentary' && lines.length > 0" class="card">
            <li v-for="line in lines" :key="line.id">
              <time class="muted">{{ timeOf(line.createdAt) }}</time>
              <span class="grow">{{ line.text }}</span>
            </li>
          </ol>
          <EmptyState v-else-if="panel === 'commentary'" icon="chat-o" :text="t('noCommentary')" />
          <ol v-else-if="events.length > 0" class="card">
            <li v-for="event in events" :key="event.seq" :class="event.kind">
              <time class="muted">{{ timeOf(event.at) }}</time>
              <span class="grow">{{ describeEvent(event, match.slots) }}</span>
              <b v-if="!['status', 'game-started'].includes(event.kind)" class="display">{{
                event.points.join(' : ')
              }}</b>
            </li>
          </ol>
          <EmptyState v-else-if="timeline.events" icon="clock-o" :text="t('notBegun')" />
          <div v-else class="card"><van-skeleton :row="4" /></div>
        </div>
      </div>
    </AsyncState>
  </AppPage>
</template>

<style scoped>
.hint {
  margin-top: -6px;
  text-align: center;
}

.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(400px, 100%), 1fr));
  gap: 14px 24px;
}

.hero {
  background: radial-gradient(120% 80% at 50% 0, #262b45, var(--surface) 70%);
}

.links {
  flex-wrap: wrap;
  gap: 8px;
}

ol.card {
  padding: 4px 16px;
}

li {
  display: flex;
  align-items: baseline;
  gap: 12px;
  padding: 10px 0;
}

li + li {
  border-top: 1px solid var(--line);
}

li b {
  font-size: 19px;
}

.on,
.game-won {
  color: var(--accent);
}

.correction {
  color: var(--warn);
}
</style>
