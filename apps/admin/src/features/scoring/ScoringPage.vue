<script setup lang="ts">
import { isInPlay, type PlayStatus } from '@frontrow/score';
import { api, formatInstant, say, useLoad, usePolling, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { AsyncState, PageHeader, wholeList } from '@/shared';
import LineUp from '../matches/LineUp.vue';
import { t } from './messages';
import PlayTag from './PlayTag.vue';

type Listed = Schemas['ShowMatch'] & { status: PlayStatus; timeZone?: string | null };

const tournamentId = ref<string>();
const tournaments = useLoad(() => api.get('/api/admin/tournaments', { params: { query: wholeList } }));
const matches = useLoad(read, tournamentId);
usePolling(matches.reload, 10_000);

async function read(): Promise<Listed[]> {
  const path = { tournamentId: tournamentId.value ?? '' };
  const listed: Listed[] = path.tournamentId
    ? (await api.get('/api/admin/tournaments/{tournamentId}/matches', { params: { path, query: wholeList } })).items
    : (await api.get('/api/matches')).items.map((match) => ({ ...match, status: match.board.status }));
  const rank = ({ status }: Listed): number => (isInPlay(status) ? 0 : status === 'scheduled' ? 1 : 2);
  return listed.sort((a, b) => rank(a) - rank(b));
}
</script>

<template>
  <div>
    <PageHeader :title="t('scoring')" :subtitle="t('subtitle')">
      <el-select
        v-model="tournamentId"
        clearable
        :placeholder="t('nearest')"
        :aria-label="t('nearest')"
        :options="tournaments.data?.items.map(({ id, name }) => ({ value: id, label: say(name) })) ?? []"
      />
    </PageHeader>
    <AsyncState v-slot="{ data }" :load="matches" :empty="(items) => items.length === 0" :empty-text="t('noMatches')">
      <div class="grid">
        <RouterLink v-for="match in data" :key="match.id" :to="`/scoring/${match.id}`" class="card stack">
          <LineUp :slots="match.slots" />
          <div class="row spread">
            <small class="muted">
              {{ formatInstant(match.startsAt, match.timeZone ?? undefined, 'dayTime') }} · {{ say(match.stage) }}
            </small>
            <PlayTag :status="match.status" />
          </div>
        </RouterLink>
      </div>
    </AsyncState>
  </div>
</template>

<style scoped>
.el-select {
  width: 280px;
}

a.card {
  color: inherit;
}

a.card:hover {
  border-color: var(--el-color-primary);
}
</style>
