<script setup lang="ts">
import type { Layout } from '@frontrow/seat-map';
import { api, formatFen, formatPlace, useAction, type Schemas } from '@frontrow/web';
import { priceSeats } from '@/features/seats/layout';
import { seatNotes } from '@/features/seats/seat-notes';
import { confirmAction, ErrorNote, TimeLeft } from '@/shared';
import { t } from './messages';

const { offer } = defineProps<{ show: Schemas['Show']; layout: Layout; offer: Schemas['Hold'] }>();
const emit = defineEmits<{ changed: [] }>();

const decline = useAction(async () => {
  if (!(await confirmAction(t('declineQuestion'), t('decline')))) return;
  await api.delete('/api/holds/{holdId}', { params: { path: { holdId: offer.id } } });
  emit('changed');
});
</script>

<template>
  <section class="card stack offer">
    <div class="row">
      <h2 class="grow">{{ t('offerTitle') }}</h2>
      <TimeLeft :until="offer.expiresAt" @over="$emit('changed')" />
    </div>
    <ul class="stack">
      <li v-for="place in priceSeats(show, layout, offer.seats)" :key="place.seat" class="row">
        <div class="grow">
          <strong>{{ formatPlace(place) }}</strong>
          <p class="muted">{{ seatNotes(place) }}</p>
        </div>
        <span class="price">{{ formatFen(place.priceFen) }}</span>
      </li>
    </ul>
    <van-button v-if="offer.orderId" type="primary" :to="`/orders/${offer.orderId}`">{{ t('pay') }}</van-button>
    <template v-else>
      <p class="muted">{{ t('offerNote') }}</p>
      <ErrorNote :error="decline.error" />
      <div class="row">
        <van-button :loading="decline.busy" @click="decline.run()">{{ t('decline') }}</van-button>
        <van-button type="primary" class="grow" :to="`/shows/${show.id}/checkout`">{{ t('accept') }}</van-button>
      </div>
    </template>
  </section>
</template>

<style scoped>
.offer {
  border-color: var(--accent);
}
</style>
