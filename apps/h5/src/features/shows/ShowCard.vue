<script setup lang="ts">
import { api, formatInstant, say, useLoad, useNow, type Schemas } from '@frontrow/web';
import { TeamLogo } from '@/shared';
import FromPrice from './FromPrice.vue';
import { saleStateOf } from './sale-state';
import SaleTag from './SaleTag.vue';
import ShowPoster from './ShowPoster.vue';

const { show } = defineProps<{ show: Schemas['Show'] }>();
const now = useNow(1000);
const isOpen = (): boolean => saleStateOf(show, now.value) === 'open';
const params = { path: { showId: show.id } };
const soldOut = useLoad(
  async () => isOpen() && (await api.get('/api/shows/{showId}/sold-out', { params })).soldOut,
  isOpen,
);
</script>

<template>
  <RouterLink :to="`/shows/${show.id}`" class="card show-card">
    <ShowPoster :show="show" />
    <div class="text">
      <div class="stack tight">
        <p class="when">{{ formatInstant(show.doorsAt, show.timeZone, 'dayTime') }}</p>
        <h2 class="display">{{ say(show.title) }}</h2>
        <p class="muted">{{ say(show.tournamentName) }} · {{ say(show.venueName) }}</p>
      </div>
      <ul class="stack">
        <li v-for="match in show.matches" :key="match.id" class="row">
          <template v-for="(team, side) in match.slots" :key="side">
            <span v-if="side === 1" class="muted">vs</span>
            <TeamLogo :team="team" :size="22" />
            <span>{{ say(team.name) }}</span>
          </template>
        </li>
      </ul>
      <div class="row foot">
        <FromPrice :prices="show.prices" /><SaleTag :show="show" :sold-out="soldOut.data === true" />
      </div>
    </div>
  </RouterLink>
</template>

<style scoped>
.show-card {
  display: grid;
  grid-template: auto 1fr / minmax(0, 1fr);
  overflow: hidden;
  padding: 0;
  transition: border-color 0.15s;
}

.show-card:hover {
  border-color: var(--accent);
}

.text {
  display: flex;
  flex-direction: column;
  gap: 14px;
  padding: 16px;
}

.when {
  color: var(--accent);
  font-size: 13px;
  font-weight: 600;
}

h2 {
  font-size: 24px;
}

ul,
li {
  gap: 8px;
  font-size: 14px;
  line-height: 1.25;
}

.foot {
  justify-content: space-between;
  margin-top: auto;
}

/* The next show leads the page. One more would be lost in a row of its own, so it is as wide. */
@media (min-width: 900px) {
  .show-card:first-child,
  .show-card:nth-child(2):last-child {
    grid-column: 1 / -1;
    grid-template: auto / minmax(0, 3fr) minmax(0, 2fr);
  }

  .show-card:first-child .text,
  .show-card:nth-child(2):last-child .text {
    gap: 20px;
    padding: 32px;
  }

  .show-card:first-child h2,
  .show-card:nth-child(2):last-child h2 {
    font-size: 40px;
  }
}
</style>
