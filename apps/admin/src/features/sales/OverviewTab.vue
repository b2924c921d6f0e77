<script setup lang="ts">
import { formatInstant, say } from '@frontrow/web';
import { AsyncState } from '@/shared';
import LineUp from '../matches/LineUp.vue';
import ShowChecklist from '../shows/ShowChecklist.vue';
import { useChecklist } from '../shows/use-checklist';
import { t } from './messages';
import type { Sale } from './sale-tab';
import SaleFacts from './SaleFacts.vue';

const { sale } = defineProps<{ sale: Sale }>();
const checklist = useChecklist(() => (sale.status === 'draft' ? sale.shows : []));
</script>

<template>
  <div class="stack">
    <section class="card"><SaleFacts :sale="sale" /></section>
    <section v-if="sale.status === 'draft' && sale.shows.length > 0" class="card">
      <h2>{{ t('checklist') }}</h2>
      <AsyncState v-slot="{ data }" :load="checklist"><ShowChecklist :checklist="data" /></AsyncState>
    </section>
    <p v-if="sale.shows.length === 0" class="card muted">{{ t('noShows') }}</p>
    <div class="grid">
      <RouterLink v-for="show in sale.shows" :key="show.id" :to="`/shows/${show.id}`" class="card stack">
        <div>
          <strong>{{ say(show.title) }}</strong>
          <p class="hint">{{ formatInstant(show.doorsAt, show.timeZone, 'dayTime') }} · {{ say(show.venueName) }}</p>
        </div>
        <LineUp v-for="{ id, slots } in show.matches" :key="id" :slots="slots" />
      </RouterLink>
    </div>
  </div>
</template>

<style scoped>
.grid {
  grid-template-columns: repeat(auto-fill, minmax(min(360px, 100%), 1fr));
}

a {
  color: inherit;
}

a:hover {
  border-color: var(--el-color-primary);
}
</style>
