<script setup lang="ts">
import { isRefusal, useLoad, usePolling } from '@frontrow/web';
import { computed } from 'vue';
import TicketFace from '@/features/wallet/TicketFace.vue';
import { AppPage, AsyncState, EmptyState, StatusTag } from '@/shared';
import { t } from './messages';
import { fetchSharedTicket, savedTickets } from './saved-tickets';

const { token } = defineProps<{ token: string }>();
const ticket = computed(() => savedTickets.value?.[token]);
const load = useLoad(
  () => fetchSharedTicket(token),
  () => token,
);
usePolling(load.reload, 10_000);
navigator.serviceWorker?.register('/sw.js').catch(() => undefined);
</script>

<template>
  <AppPage>
    <template #actions>
      <StatusTag v-if="ticket && load.error" tone="warn" role="status">{{ t('offline') }}</StatusTag>
    </template>
    <template v-if="ticket">
      <TicketFace :ticket="ticket" />
      <p class="muted">{{ t('keep') }}</p>
    </template>
    <EmptyState v-else-if="isRefusal(load.error, 'NOT_FOUND')" icon="link-o" :text="t('gone')" />
    <AsyncState v-else :load="load" />
  </AppPage>
</template>
