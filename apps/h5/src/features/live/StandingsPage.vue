<script setup lang="ts">
import { api, locale, say, useLoad, usePolling } from '@frontrow/web';
import { computed } from 'vue';
import { AppPage, AsyncState, TeamLogo } from '@/shared';
import { t } from './messages';

const { tournamentId } = defineProps<{ tournamentId: string }>();
const standings = useLoad(() =>
  api.get('/api/tournaments/{tournamentId}/standings', { params: { path: { tournamentId } } }),
);
usePolling(standings.reload, 10_000);

const rows = computed(() => standings.data?.items ?? []);
const columns = computed(() =>
  (['won', 'drawn', 'lost'] as const).filter((name) => name !== 'drawn' || rows.value.some(({ drawn }) => drawn > 0)),
);
const cheered = computed(() => [...rows.value].sort((a, b) => b.cheers - a.cheers));
</script>

<template>
  <AppPage back="/live" :title="standings.data && t('standingsOf', { name: say(standings.data.tournamentName) })">
    <AsyncState :load="standings" :empty="({ items }) => items.length === 0" :empty-text="t('noTeams')">
      <div class="card">
        <table>
          <thead class="muted">
            <tr>
              <th>{{ t('team') }}</th>
              <th v-for="name in [...columns, 'games'] as const" :key="name">{{ t(name) }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(row, index) in rows" :key="index">
              <th scope="row">
                <span class="row">
                  <span class="display muted">{{ index + 1 }}</span>
                  <TeamLogo :team="row.team" :size="28" />
                  {{ say(row.team.name) }}
                </span>
              </th>
              <td v-for="name in columns" :key="name" class="display">{{ row[name] }}</td>
              <td class="display">{{ row.gamesWon }}–{{ row.gamesLost }}</td>
            </tr>
          </tbody>
        </table>
      </div>
      <h2>{{ t('cheerBoard') }}</h2>
      <ol class="card stack">
        <li v-for="({ team, cheers }, index) in cheered" :key="index" class="row">
          <TeamLogo :team="team" :size="28" />
          <div class="grow stack tight">
            {{ say(team.name) }}
            <i :style="{ width: `${(100 * cheers) / (cheered[0]?.cheers || 1)}%` }" />
          </div>
          <b class="display">{{ cheers.toLocaleString(locale) }}</b>
        </li>
      </ol>
    </AsyncState>
  </AppPage>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  text-align: center;
}

th,
td {
  padding: 8px 6px;
}

th:first-child {
  width: 60%;
  padding-left: 0;
  text-align: left;
}

tbody tr {
  border-top: 1px solid var(--line);
}

td,
b {
  font-size: 20px;
  white-space: nowrap;
}

b {
  min-width: 3em;
  text-align: right;
}

i {
  min-width: 5px;
  height: 5px;
  border-radius: 3px;
  background: var(--accent);
}
</style>
