<script setup lang="ts">
import { formatInstant, useLoad, useNow, usePolling } from '@frontrow/web';
import { computed } from 'vue';
import { readShow } from '@/features/shows/read-show';
import ShowCountdown from '@/features/shows/ShowCountdown.vue';
import { AppPage, AsyncState, EmptyState, ShowSummary } from '@/shared';
import { isOpen } from './entrance';
import { t } from './messages';
import PresaleGate from './PresaleGate.vue';
import WaitingRoom from './WaitingRoom.vue';

const { showId, presaleId } = defineProps<{ showId: string; presaleId?: string }>();
const now = useNow(1000);
const show = useLoad(() => readShow(showId));
usePolling(show.reload, 60_000);
const presale = computed(() => show.data?.sale?.presales.find(({ id }) => id === presaleId));
const phase = computed(() => (presaleId ? presale.value : show.data?.sale));
</script>

<template>
  <AppPage :back="`/shows/${showId}`" :title="presaleId ? t('presales') : undefined">
    <AsyncState v-slot="{ data }" :load="show">
      <ShowSummary class="card" :show="data" />
      <EmptyState v-if="!data.sale || !phase || Date.parse(phase.closesAt) <= now" icon="clock-o" :text="t('over')">
        <van-button :to="`/shows/${showId}`">{{ t('backToShow') }}</van-button>
      </EmptyState>
      <PresaleGate v-else :key="phase.id" :sale-id="data.sale.id" :presale="presale" :time-zone="data.timeZone">
        <ShowCountdown
          :label="t('opensAt', { time: formatInstant(phase.opensAt, data.timeZone, 'dayTime') })"
          :until="phase.opensAt"
        />
        <WaitingRoom v-if="data.sale.waitingRoom" :show-id="showId" :sale-id="data.sale.id" :phase="phase" />
        <van-button v-else type="primary" block :disabled="!isOpen(phase, now)" :to="`/shows/${showId}/seats`">
          {{ t('chooseSeats') }}
        </van-button>
      </PresaleGate>
    </AsyncState>
  </AppPage>
</template>
