<script setup lang="ts">
import { api, useLoad } from '@frontrow/web';
import { computed, watch } from 'vue';
import { useRouter } from 'vue-router';
import { useHolds } from '@/features/holds/use-holds';
import { priceSeats, readLayout } from '@/features/seats/layout';
import { readShow } from '@/features/shows/read-show';
import { AppPage, AsyncState, EmptyState } from '@/shared';
import CheckoutForm from './CheckoutForm.vue';
import { t } from './messages';

const { showId } = defineProps<{ showId: string }>();
const router = useRouter();
const holds = useHolds(showId);
const hold = computed(() => holds.data?.find(({ orderId }) => !orderId) ?? holds.data?.[0]);
const facts = useLoad(async () => {
  const [show, attendees] = await Promise.all([readShow(showId), api.get('/api/attendees')]);
  return { show, attendees: attendees.items, layout: await readLayout(show.layoutHash) };
});

// The order may have been placed on another device, or by a request whose reply was lost.
watch(
  () => hold.value?.orderId,
  (orderId) => orderId && router.replace(`/orders/${orderId}`),
);
</script>

<template>
  <CheckoutForm
    v-if="hold && facts.data"
    :key="hold.id"
    :show="facts.data.show"
    :hold="hold"
    :places="priceSeats(facts.data.show, facts.data.layout, hold.seats)"
    :known="facts.data.attendees"
    @ended="holds.reload()"
  />
  <AppPage v-else :back="`/shows/${showId}`">
    <AsyncState v-if="hold" :load="facts" />
    <AsyncState v-else :load="holds">
      <EmptyState icon="clock-o" :text="t('ended')">
        <van-button type="primary" :to="`/shows/${showId}/seats`" replace>{{ t('chooseAgain') }}</van-button>
      </EmptyState>
    </AsyncState>
  </AppPage>
</template>
