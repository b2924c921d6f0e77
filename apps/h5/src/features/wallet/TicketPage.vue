<script setup lang="ts">
import { computed } from 'vue';
import ShareButton from '@/features/shared-ticket/ShareButton.vue';
import GiveUpButton from '@/features/transfer/GiveUpButton.vue';
import TransferButton from '@/features/transfer/TransferButton.vue';
import { AppPage, AsyncState, EmptyState } from '@/shared';
import { t } from './messages';
import OfflineTag from './OfflineTag.vue';
import TicketFace from './TicketFace.vue';
import { useWallet } from './use-wallet';
import { wallet } from './wallet';

const { ticketId } = defineProps<{ ticketId: string }>();
const tickets = useWallet(10_000);
const ticket = computed(() => tickets.value.find(({ id }) => id === ticketId));
/** A party goes through the gate on one phone. */
const party = computed(() =>
  tickets.value.filter(({ show, status }) => show.id === ticket.value?.show.id && status !== 'void'),
);
const position = computed(() => party.value.findIndex(({ id }) => id === ticketId));
const step = (by: number): string =>
  `/tickets/${party.value[(position.value + by + party.value.length) % party.value.length]?.id}`;
</script>

<template>
  <AppPage back="/tickets">
    <template #actions><OfflineTag /></template>
    <template v-if="ticket">
      <TicketFace :ticket="ticket" />
      <div v-if="position >= 0 && party.length > 1" class="row">
        <RouterLink :to="step(-1)" replace class="icon-button" :aria-label="t('previous')"
          ><van-icon name="arrow-left" aria-hidden="true"
        /></RouterLink>
        <p class="grow place">{{ t('position', { number: position + 1, total: party.length }) }}</p>
        <RouterLink :to="step(1)" replace class="icon-button" :aria-label="t('next')"
          ><van-icon name="arrow" aria-hidden="true"
        /></RouterLink>
      </div>
      <ShareButton v-if="ticket.credential" :ticket="ticket" />
      <TransferButton v-if="ticket.status === 'valid' && !ticket.received" :ticket="ticket" />
      <GiveUpButton v-if="ticket.status === 'valid' && ticket.received" :ticket="ticket" />
      <van-button v-if="!ticket.received" :to="`/orders/${ticket.orderId}`">{{ t('order') }}</van-button>
    </template>
    <AsyncState v-else :load="wallet.loading ? { ...wallet, data: undefined } : wallet">
      <EmptyState icon="coupon-o" :text="t('missing')"
        ><van-button to="/tickets" replace>{{ t('all') }}</van-button></EmptyState
      >
    </AsyncState>
  </AppPage>
</template>

<style scoped>
.place {
  text-align: center;
}
</style>
