<script setup lang="ts">
import { api, formatInstant, useLoad, usePolling, type Schemas } from '@frontrow/web';
import { t } from './messages';

const { show } = defineProps<{ show: Schemas['Show'] }>();
const release = useLoad(() => api.get('/api/shows/{showId}/second-release', { params: { path: { showId: show.id } } }));
usePolling(release.reload, 60_000);
</script>

<template>
  <section v-if="release.data?.releaseAt" class="card stack tight">
    <h2>{{ t('release', { time: formatInstant(release.data.releaseAt, show.timeZone, 'dayTime') }) }}</h2>
    <p class="muted">{{ t('releaseNote') }}</p>
  </section>
</template>
