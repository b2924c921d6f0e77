<script setup lang="ts">
import { api, formatInstant, useAction, useLoad } from '@frontrow/web';
import { computed } from 'vue';
import { refreshWallet, type Ticket } from '@/features/wallet/wallet';
import { confirmAction, ErrorNote } from '@/shared';
import { t } from './messages';

/** For a received ticket. Shows nothing outside the free refunds of a postponement. */
const { ticket } = defineProps<{ ticket: Ticket }>();
const params = computed(() => ({ path: { lineId: ticket.lineId } }));
const offer = useLoad(
  () => api.get('/api/received-lines/{lineId}/refund-offer', { params: params.value, retry: false }),
  () => ticket.id + ticket.show.doorsAt,
);

const giveUp = useAction(async () => {
  if (!(await confirmAction(t('giveUpQuestion'), t('giveUp')))) return;
  await api.post('/api/received-lines/{lineId}/refunds', { params: params.value });
  await refreshWallet();
});
</script>

<template>
  <template v-if="offer.data?.until">
    <van-button :loading="giveUp.busy" @click="giveUp.run()">{{ t('giveUp') }}</van-button>
    <p class="muted">
      {{ t('giveUpHint', { time: formatInstant(offer.data.until, ticket.show.timeZone, 'dayTime') }) }}
    </p>
    <ErrorNote :error="giveUp.error" />
  </template>
</template>
