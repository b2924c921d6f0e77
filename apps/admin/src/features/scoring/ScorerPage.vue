<script setup lang="ts">
import { boardAfter, following, type MatchEvent } from '@frontrow/score';
import { api, formatInstant, say, useLoad, usePolling, type Schemas } from '@frontrow/web';
import { describeEvent, useTimeline } from '@frontrow/web/live';
import { computed, shallowRef } from 'vue';
import { AsyncState, EmptyState, PageHeader, useCommand } from '@/shared';
import CommentaryPanel from './CommentaryPanel.vue';
import CommentsPanel from './CommentsPanel.vue';
import FeedPanel from './FeedPanel.vue';
import { t } from './messages';
import PlayTag from './PlayTag.vue';
import ScorePad from './ScorePad.vue';

const { matchId } = defineProps<{ matchId: string }>();
const params = { path: { matchId } };
const coverage = useLoad(() => api.get('/api/matches/{matchId}', { params }));
const feed = useLoad(() => api.get('/api/admin/matches/{matchId}/feed', { params }));
usePolling(() => Promise.all([coverage.reload(), feed.reload()]), 5000);

const timeline = useTimeline(matchId);
// A reply comes before its push, and the next tap must not have to wait.
const answered = shallowRef<MatchEvent[]>([]);
const events = computed(() => {
  const pushed = timeline.events ?? [];
  return [...pushed, ...following(pushed.at(-1)?.seq ?? 0, answered.value)].reverse();
});
const board = computed(() => boardAfter(events.value[0]));

async function score(command: Omit<Schemas['ScorerCommand'], 'after'>): Promise<void> {
  const body = { ...command, after: events.value[0]?.seq ?? 0 };
  const reply = await api.post('/api/admin/matches/{matchId}/score', { params, body });
  answered.value = [...answered.value.slice(-100), ...(reply.events as MatchEvent[])];
  if (feed.data?.source && !feed.data.overridden) void feed.reload();
}

const changeFeed = useCommand(async (changes: Partial<Schemas['FeedSettings']>) => {
  if (!feed.data) return;
  const { overridden, swapped, pandaScoreId } = feed.data;
  const body = { overridden, swapped, pandaScoreId, ...changes };
  await api.put('/api/admin/matches/{matchId}/feed-settings', { params, body });
  await feed.reload();
});
</script>

<template>
  <AsyncState v-slot="{ data: match }" :load="coverage">
    <PageHeader
      :title="match.slots.map(({ name }) => say(name)).join(' vs ')"
      :subtitle="`${say(match.tournamentName)} · ${say(match.stage)} · BO${match.bestOf}`"
      back="/scoring"
    >
      <template #status>
        <PlayTag v-if="timeline.events" :status="board.status" />
        <el-tag v-if="!timeline.transport" type="danger">{{ t('connecting') }}</el-tag>
      </template>
      <el-button tag="a" :href="`/live/${matchId}`" target="_blank">{{ t('fanPage') }}</el-button>
      <el-button tag="a" :href="`/live/${matchId}/screen`" target="_blank">{{ t('bigScreen') }}</el-button>
    </PageHeader>
    <div class="columns">
      <div class="stack">
        <ScorePad v-if="timeline.events" :match="match" :board="board" :score="score" />
        <el-skeleton v-else class="card" animated />
        <div v-if="feed.data?.overridden" class="card row spread">
          {{ t('overriddenNow') }}
          <el-button @click="changeFeed.run({ overridden: false })">{{ t('handBack') }}</el-button>
        </div>
        <div v-else-if="feed.data?.source" class="card muted">{{ t('followingFeed') }}</div>
      </div>
      <el-tabs class="card" model-value="timeline">
        <el-tab-pane name="timeline" :label="t('timeline')">
          <EmptyState v-if="events.length === 0" :text="t('noEvents')" />
          <ol class="entries">
            <li v-for="event in events" :key="event.seq">
              <time class="muted">{{ formatInstant(event.at, match.timeZone ?? undefined, 'time') }}</time>
              <span>{{ describeEvent(event, match.slots) }}</span>
              <b>{{ event.points.join(' : ') }}</b>
            </li>
          </ol>
        </el-tab-pane>
        <el-tab-pane name="commentary" :label="t('commentary')" lazy>
          <CommentaryPanel :match="match" />
        </el-tab-pane>
        <el-tab-pane name="comments" :label="t('comments')" lazy><CommentsPanel :match="match" /></el-tab-pane>
        <el-tab-pane name="feed" :label="t('feed')" lazy>
          <AsyncState v-slot="{ data }" :load="feed">
            <FeedPanel :match="match" :feed="data" @change="changeFeed.run" />
          </AsyncState>
        </el-tab-pane>
      </el-tabs>
    </div>
  </AsyncState>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr));
  align-items: start;
  gap: 16px;
}

.columns :deep(.entries) {
  margin: 0;
  padding: 0;
  list-style: none;
}

.columns :deep(.entries li) {
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 8px 0;
  border-bottom: 1px solid var(--line);
}

.columns :deep(.entries li > span:not(.el-tag)) {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}
</style>
