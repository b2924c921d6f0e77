<script setup lang="ts">
import { api, explain, formatInstant, nowMs, say, signOut, useLoad, usePages } from '@frontrow/web';
import { computed } from 'vue';
import LanguageSwitch from '../../LanguageSwitch.vue';
import { storage } from '../../offline/storage';
import { sync } from '../../offline/sync';
import { t } from './messages';

const published = usePages((after) => api.get('/api/shows', { params: { query: { after } } }));
const kept = useLoad(async () => (await storage).getAll('shows'));

const shows = computed(() => {
  const here = (kept.data ?? []).filter(({ show }) => Date.parse(show.endsAt) > nowMs());
  const others = (published.data?.items ?? []).filter(({ id }) => !here.some(({ show }) => show.id === id));
  return [...here, ...others.map((show) => ({ show, complete: false }))];
});

function leave(): void {
  if (confirm(t('confirmSignOut'))) void signOut();
}
</script>

<template>
  <main>
    <header class="row">
      <h1 class="grow">{{ t('title') }}</h1>
      <LanguageSwitch />
    </header>
    <p v-if="sync.unsent" class="card">{{ t('unsent', { count: sync.unsent }) }}</p>

    <RouterLink v-for="{ show, complete } in shows" :key="show.id" class="card" :to="`/shows/${show.id}`">
      <h2>{{ say(show.title) }}</h2>
      <p class="muted">{{ formatInstant(show.doorsAt, show.timeZone, 'dayTime') }} · {{ say(show.venueName) }}</p>
      <p v-if="complete" class="ready">✓ {{ t('downloaded') }}</p>
    </RouterLink>

    <template v-if="published.error">
      <p class="error" role="alert">{{ explain(published.error) }}</p>
      <button :disabled="published.loading" @click="published.reload()">{{ t('retry') }}</button>
    </template>
    <p v-else-if="shows.length === 0" class="muted">{{ t(published.loading ? 'loading' : 'empty') }}</p>
    <button v-if="published.data?.next" :disabled="published.more.busy" @click="published.more.run()">
      {{ t('more') }}
    </button>
    <button class="quiet leave" @click="leave">{{ t('signOut') }}</button>
  </main>
</template>

<style scoped>
.ready {
  margin-top: 6px;
  color: var(--good);
  font-size: 14px;
}

.leave {
  margin-top: auto;
}
</style>
