<script setup lang="ts">
import { api, formatInstant, say, useLoad } from '@frontrow/web';
import { t } from './messages';
import { standingOfShow } from './standing';
import StatusTag from './StatusTag.vue';

const shows = useLoad(() =>
  api.get('/api/admin/shows', { params: { query: { when: 'upcoming', status: 'published', limit: 3 } } }),
);
</script>

<template>
  <section v-if="shows.data?.items.length" class="grid" :aria-label="t('upcoming')">
    <RouterLink v-for="show in shows.data.items" :key="show.id" :to="`/shows/${show.id}/dashboard`" class="card">
      <div class="row spread">
        <strong>{{ say(show.title) }}</strong>
        <StatusTag :standing="standingOfShow(show)" />
      </div>
      <p class="hint">{{ formatInstant(show.doorsAt, show.timeZone, 'dayTime') }} · {{ say(show.venueName) }}</p>
    </RouterLink>
  </section>
</template>

<style scoped>
section {
  margin-bottom: 16px;
}

a:hover {
  border-color: var(--el-color-primary);
}
</style>
