<script setup lang="ts">
import { api, say, usePages, type Schemas } from '@frontrow/web';
import { common, confirmAction, ErrorAlert } from '@/shared';
import { refreshAlerts } from '../alerts/alerts';
import { formatTime } from '../format';
import { t } from './messages';
import { placeName } from './place-name';

const seats = usePages((after) => api.get('/api/admin/quarantined-seats', { params: { query: { after } } }));

async function release({ showId, place }: Schemas['QuarantinedSeat']): Promise<void> {
  const run = (): Promise<unknown> =>
    api.post('/api/admin/quarantined-seats/releases', { body: { showId, seat: place.seat } });
  await confirmAction({ title: placeName(place), message: t('releaseMessage'), confirmLabel: t('release'), run });
  await Promise.all([seats.reload(), refreshAlerts()]);
}
</script>

<template>
  <ErrorAlert :error="seats.error ?? seats.more.error" />
  <section v-if="seats.data?.items.length" class="card stack">
    <strong>{{ t('quarantinedSeats') }}</strong>
    <div v-for="seat in seats.data.items" :key="seat.showId + seat.place.seat" class="row spread">
      <div>
        {{ say(seat.showTitle) }} · {{ placeName(seat.place) }}
        <p class="hint">{{ t('since', { time: formatTime(seat.since) }) }}</p>
      </div>
      <el-button @click="release(seat)">{{ t('release') }}</el-button>
    </div>
    <el-button v-if="seats.data.next" text :loading="seats.more.busy" @click="seats.more.run()">{{
      common('more')
    }}</el-button>
  </section>
</template>
