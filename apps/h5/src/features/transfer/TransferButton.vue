<script setup lang="ts">
import { api, formatInstant, useAction, useLoad } from '@frontrow/web';
import { computed, ref } from 'vue';
import { refreshWallet, type Ticket } from '@/features/wallet/wallet';
import { BottomSheet, CopyLink, ErrorNote } from '@/shared';
import { t } from './messages';

/** Shows nothing where the ticket cannot be transferred, or there is no signal to find out. */
const { ticket } = defineProps<{ ticket: Ticket }>();
const open = ref(false);
const request = computed(() => ({ params: { path: { ticketId: ticket.id } } }));
const standing = useLoad(
  () => api.get('/api/tickets/{ticketId}/transfer', { ...request.value, retry: false }),
  () => ticket.id,
);

const change = useAction(async (method: 'put' | 'delete') => {
  if (method === 'put') await api.put('/api/tickets/{ticketId}/transfer', request.value);
  else await api.delete('/api/tickets/{ticketId}/transfer', request.value);
  await Promise.all([standing.reload(), refreshWallet()]);
});
</script>

<template>
  <template v-if="standing.data?.allowed">
    <van-button icon="gift-o" @click="open = true">{{ t(standing.data.offer ? 'offered' : 'transfer') }}</van-button>
    <BottomSheet v-model="open" :title="t('transfer')">
      <p class="prose">{{ t('explanation') }}</p>
      <template v-if="standing.data.offer">
        <CopyLink :url="standing.data.offer.url" :label="t('link')" />
        <van-button :loading="change.busy" @click="change.run('delete')">{{ t('withdraw') }}</van-button>
        <p class="muted">
          {{ t('linkHint', { time: formatInstant(standing.data.offer.expiresAt, ticket.show.timeZone, 'dayTime') }) }}
        </p>
      </template>
      <van-button v-else type="primary" :loading="change.busy" @click="change.run('put')">
        {{ t('makeLink') }}
      </van-button>
      <ErrorNote :error="change.error" />
    </BottomSheet>
  </template>
</template>
