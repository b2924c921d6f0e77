<script setup lang="ts">
import { hasEnded, isInPlay } from '@frontrow/score';
import { api, say, useLoad, usePolling, type Schemas } from '@frontrow/web';
import { computed, ref } from 'vue';
import { isFollowed, useFollows } from '@/features/live-follows/follows';
import { AppPage, AsyncState, EmptyState } from '@/shared';
import ChoiceBar from './ChoiceBar.vue';
import MatchCard from './MatchCard.vue';
import { t } from './messages';

type Match = Schemas['ScoredMatch'];

const matches = useLoad(() => api.get('/api/matches'));
usePolling(matches.reload, 15_000);
useFollows();
const filter = ref<'all' | 'following'>('all');

function groupOf({ board: { status } }: Match): string {
  if (isInPlay(status)) return 'inPlay';
  return hasEnded(status) ? 'results' : 'comingUp';
}

const groups = computed(() => {
  const shown = (matches.data?.items ?? []).filter(
    ({ id, slots }) => filter.value === 'all' || [id, ...slots.map(({ teamId }) => teamId)].some(isFollowed),
  );
  return (['inPlay', 'comingUp', 'results'] as const).flatMap((name) => {
    const items = shown.filter((match) => groupOf(match) === name);
    return items.length > 0 ? [{ name, items: name === 'results' ? items.reverse() : items }] : [];
  });
});
const tournaments = computed(
  () => new Map(matches.data?.items.map((each) => [each.tournamentId, each.tournamentName])),
);
</script>

<template>
  <AppPage wide>
    <template #actions><ChoiceBar v-model="filter" :choices="['all', 'following'] as const" /></template>
    <AsyncState
      :load="matches"
      :empty="({ items }) => items.length === 0"
      :empty-text="t('noMatches')"
      empty-icon="fire-o"
    >
      <div class="tables row">
        <van-button
          v-for="[id, name] in tournaments"
          :key="id"
          size="small"
          icon="bar-chart-o"
          :to="`/standings/${id}`"
        >
          {{ t('standingsOf', { name: say(name) }) }}
        </van-button>
      </div>
      <section v-for="{ name, items } in groups" :key="name" class="stack">
        <h2>{{ t(name) }}</h2>
        <div class="cards"><MatchCard v-for="match in items" :key="match.id" :match="match" /></div>
      </section>
      <EmptyState v-if="groups.length === 0" icon="star-o" :text="t('noneFollowed')" />
    </AsyncState>
  </AppPage>
</template>

<style scoped>
.tables {
  flex-wrap: wrap;
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
  gap: 14px;
}
</style>
