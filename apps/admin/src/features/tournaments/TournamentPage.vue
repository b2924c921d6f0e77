<script setup lang="ts">
import { Plus, Upload } from '@element-plus/icons-vue';
import { api, formatInstant, say, useLoad, usePages, type Schemas } from '@frontrow/web';
import { useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import { AsyncState, common, confirmAction, ItemColumn, PagedTable, PageHeader, wholeList } from '@/shared';
import LineUp from '../matches/LineUp.vue';
import { USUAL_ZONE } from '../matches/match-form';
import MatchDialog from '../matches/MatchDialog.vue';
import { t as matchText } from '../matches/messages';
import { t } from './messages';
import TournamentDialog from './TournamentDialog.vue';

type Match = Schemas['Match'];
const { tournamentId } = defineProps<{ tournamentId: string }>();

const router = useRouter();
const path = { tournamentId };
const tournament = useLoad(async () => {
  const [own, shows] = await Promise.all([
    api.get('/api/admin/tournaments/{tournamentId}', { params: { path } }),
    api.get('/api/admin/shows', { params: { query: { ...wholeList, tournamentId } } }),
  ]);
  return { own, shows: shows.items };
});
const matches = usePages((after) =>
  api.get('/api/admin/tournaments/{tournamentId}/matches', { params: { path, query: { after } } }),
);
const editor = useTemplateRef('editor');
const matchDialog = useTemplateRef('matchDialog');

const showsOf = (match?: Match): Schemas['ShowSetup'][] =>
  tournament.data?.shows.filter(({ id }) => match?.showIds.includes(id)) ?? [];
/** A match has no venue until it is in a show, so it borrows the zone of the tournament's latest one. */
const zoneOf = (match?: Match): string => (showsOf(match)[0] ?? tournament.data?.shows[0])?.timeZone ?? USUAL_ZONE;

async function remove({ name }: Schemas['Tournament']): Promise<void> {
  const deleted = await confirmAction({
    title: t('deleteTitle', { name: say(name) }),
    message: t('deleteMessage'),
    confirmLabel: t('delete'),
    danger: true,
    run: () => api.delete('/api/admin/tournaments/{tournamentId}', { params: { path } }),
  });
  if (deleted) await router.push('/tournaments');
}

async function removeMatch({ id: matchId }: Match): Promise<void> {
  const run = (): Promise<unknown> => api.delete('/api/admin/matches/{matchId}', { params: { path: { matchId } } });
  if (await confirmAction({ title: t('deleteMatch'), confirmLabel: t('delete'), danger: true, run }))
    await matches.reload();
}
</script>

<template>
  <AsyncState v-slot="{ data: { own, shows } }" :load="tournament">
    <PageHeader :title="say(own.name)" :subtitle="own.game" back="/tournaments">
      <el-button v-if="shows.length === 0 && matches.data?.items.length === 0" @click="remove(own)">{{
        t('delete')
      }}</el-button>
      <el-button @click="editor?.open()">{{ common('edit') }}</el-button>
      <el-button :icon="Upload" @click="router.push({ path: '/schedule', query: path })">{{
        t('importSchedule')
      }}</el-button>
      <el-button type="primary" :icon="Plus" @click="matchDialog?.open(zoneOf())">{{ t('addMatch') }}</el-button>
    </PageHeader>
    <PagedTable :pages="matches" :empty-text="t('noMatches')">
      <ItemColumn v-slot="{ row }" :of="matches" :label="matchText('startsAt')" min-width="170">
        {{ formatInstant(row.startsAt, zoneOf(row), 'dayTime') }}
        <p class="hint">{{ say(row.stage) }} · BO{{ row.bestOf }}</p>
      </ItemColumn>
      <ItemColumn v-slot="{ row }" :of="matches" :label="matchText('lineUp')" min-width="320"
        ><LineUp :slots="row.slots"
      /></ItemColumn>
      <ItemColumn v-slot="{ row }" :of="matches" :label="t('show')" min-width="180">
        <div v-for="{ id, title } in showsOf(row)" :key="id">
          <RouterLink :to="`/shows/${id}`">{{ say(title) }}</RouterLink>
        </div>
        <span v-if="row.showIds.length === 0" class="muted">{{ t('noShow') }}</span>
      </ItemColumn>
      <ItemColumn v-slot="{ row }" :of="matches" align="right" width="130">
        <el-button link type="primary" @click="matchDialog?.open(zoneOf(row), row)">{{ common('edit') }}</el-button>
        <el-button v-if="row.showIds.length === 0" link type="danger" @click="removeMatch(row)">{{
          t('delete')
        }}</el-button>
      </ItemColumn>
    </PagedTable>
    <TournamentDialog ref="editor" :tournament="own" @done="tournament.reload()" />
    <MatchDialog ref="matchDialog" :tournament-id="tournamentId" @done="matches.reload()" />
  </AsyncState>
</template>
