<script setup lang="ts">
import { formatPlace } from '@frontrow/web';
import { computed } from 'vue';
import TicketStub from './TicketStub.vue';
import TicketTag from './TicketTag.vue';
import type { Ticket } from './wallet';

const { tickets } = defineProps<{ tickets: Ticket[]; spent?: boolean }>();
const shows = computed(() => [...new Map(tickets.map(({ show }) => [show.id, show])).values()]);
</script>

<template>
  <TicketStub v-for="show in shows" :key="show.id" :show="show" :spent="spent">
    <RouterLink
      v-for="ticket in tickets.filter((each) => each.show.id === show.id)"
      :key="ticket.id"
      :to="`/tickets/${ticket.id}`"
      class="row"
    >
      <div class="grow">
        <strong>{{ formatPlace(ticket.place) }}</strong>
        <p class="muted">{{ ticket.attendee.maskedName }}</p>
      </div>
      <TicketTag :ticket="ticket" />
      <van-icon :name="spent ? 'arrow' : 'qr'" :size="spent ? 16 : 24" aria-hidden="true" />
    </RouterLink>
  </TicketStub>
</template>
