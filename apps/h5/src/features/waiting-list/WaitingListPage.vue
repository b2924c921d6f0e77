<script setup lang="ts">
import { useLoad, useNow, usePolling } from '@frontrow/web';
import { readLayout } from '@/features/seats/layout';
import { readShow } from '@/features/shows/read-show';
import { saleStateOf } from '@/features/shows/sale-state';
import { AppPage, AsyncState, EmptyState, ShowSummary } from '@/shared';
import JoinForm from './JoinForm.vue';
import { t } from './messages';
import OfferCard from './OfferCard.vue';
import PlaceCard from './PlaceCard.vue';
import ReleaseNotice from './ReleaseNotice.vue';
import { useEntry } from './use-entry';

const { showId } = defineProps<{ showId: string }>();
const now = useNow(1000);
const venue = useLoad(async () => {
  const show = await readShow(showId);
  return { show, layout: await readLayout(show.layoutHash) };
});
const standing = useEntry(showId);
usePolling(() => ['waiting', 'offered'].includes(standing.data?.entry?.status ?? '') && standing.reload(), 10_000);
</script>

<template>
  <AppPage :back="`/shows/${showId}`">
    <AsyncState v-slot="{ data: { show, layout } }" :load="venue">
      <ShowSummary class="card" :show="show" />
      <ReleaseNotice :show="show" />
      <AsyncState v-slot="{ data: { entry } }" :load="standing">
        <p v-if="entry?.status === 'bought'" class="card">
          {{ t('bought') }} <RouterLink to="/tickets" class="link">{{ t('seeTickets') }}</RouterLink>
        </p>
        <OfferCard
          v-if="entry?.offer"
          :show="show"
          :layout="layout"
          :offer="entry.offer"
          @changed="standing.reload()"
        />
        <EmptyState
          v-else-if="!['open', 'paused'].includes(saleStateOf(show, now))"
          icon="clock-o"
          :text="t('closed')"
        />
        <PlaceCard
          v-else-if="entry?.status === 'waiting'"
          :show-id="showId"
          :layout="layout"
          :entry="entry"
          @changed="standing.reload()"
        />
        <template v-else>
          <p v-if="entry?.status === 'passed'" class="card" role="status">{{ t('passed') }}</p>
          <JoinForm :show="show" :layout="layout" @changed="standing.reload()" />
        </template>
      </AsyncState>
    </AsyncState>
  </AppPage>
</template>
