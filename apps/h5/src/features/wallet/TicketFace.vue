<script setup lang="ts">
import { formatPlace } from '@frontrow/web';
import AttendeeName from '@/features/attendees/AttendeeName.vue';
import { EmptyState } from '@/shared';
import { t } from './messages';
import TicketCode from './TicketCode.vue';
import TicketStub from './TicketStub.vue';
import TicketTag from './TicketTag.vue';
import type { ShownTicket } from './wallet';

defineProps<{ ticket: ShownTicket }>();
</script>

<template>
  <TicketStub :show="ticket.show" :spent="!ticket.credential">
    <div class="place">
      <h2 class="display">{{ formatPlace(ticket.place) }}</h2>
      <p class="muted">
        {{ ticket.place.tierName
        }}<template v-if="ticket.place.gate"> · {{ t('gate', { gate: ticket.place.gate }) }}</template>
      </p>
    </div>
    <TicketCode v-if="ticket.credential" :credential="ticket.credential" />
    <EmptyState v-else-if="ticket.given" icon="gift-o" :text="t('givenNote')" />
    <EmptyState v-else icon="close" :text="t('voidNote')" />
    <div class="row"><AttendeeName class="grow" :person="ticket.attendee" /><TicketTag :ticket="ticket" /></div>
  </TicketStub>
</template>

<style scoped>
.place {
  text-align: center;
}

h2 {
  font-size: 26px;
}
</style>
