<script setup lang="ts">
import { api, usePages } from '@frontrow/web';
import HoldNotices from '@/features/holds/HoldNotices.vue';
import { AppPage, AsyncState, MoreButton } from '@/shared';
import { t } from './messages';
import ShowCard from './ShowCard.vue';

const shows = usePages((after) => api.get('/api/shows', { params: { query: { after } } }));
</script>

<template>
  <AppPage wide>
    <HoldNotices />
    <AsyncState
      v-slot="{ data }"
      :load="shows"
      :empty="({ items }) => items.length === 0"
      :empty-text="t('noShows')"
      empty-icon="fire-o"
    >
      <div class="shows"><ShowCard v-for="show in data.items" :key="show.id" :show="show" /></div>
      <MoreButton :pages="shows" />
    </AsyncState>
  </AppPage>
</template>

<style scoped>
.shows {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(280px, 1fr));
  gap: 18px;
}
</style>
