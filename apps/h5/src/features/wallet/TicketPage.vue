<script setup lang="ts">
import { formatPlace } from '@frontrow/web';
import { computed } from 'vue';
import AttendeeName from '@/features/attendees/AttendeeName.vue';
import { AppPage, AsyncState, EmptyState } from '@/shared';
import { t } from './messages';
import OfflineTag from './OfflineTag.vue';
import TicketCode from './TicketCode.vue';
import TicketStub from './TicketStub.vue';
import TicketTag from './TicketTag.vue';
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
      <TicketStub :show="ticket.show">
        <div class="place">
          <h2 class="display">{{ formatPlace(ticket.place) }}</h2>
          <p class="muted">
            {{ ticket.place.tierName
            }}<template v-if="ticket.place.gate"> · {{ t('gate', { gate: ticket.place.gate }) }}</template>
          </p>
        </div>
        <TicketCode v-if="ticket.credential" :credential="ticket.credential" />
        <EmptyState v-else icon="close" :text="t('voidNote')" />
        <div class="row"><AttendeeName class="grow" :person="ticket.attendee" /><TicketTag :ticket="ticket" /></div>
      </TicketStub>
      <div v-if="position >= 0 && party.length > 1" class="row">
        <RouterLink :to="step(-1)" replace class="icon-button" :aria-label="t('previous')"
          ><van-icon name="arrow-left" aria-hidden="true"
        /></RouterLink>
        <p class="grow place">{{ t('position', { number: position + 1, total: party.length }) }}</p>
        <RouterLink :to="step(1)" replace class="icon-button" :aria-label="t('next')"
          ><van-icon name="arrow" aria-hidden="true"
        /></RouterLink>
      </div>
      <van-button :to="`/orders/${ticket.orderId}`">{{ t('order') }}</van-button>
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

h2 {
  font-size: 26px;
}
</style>
