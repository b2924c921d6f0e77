<script setup lang="ts">
import { api, useAction } from '@frontrow/web';
import { ref } from 'vue';
import { refreshWallet, type Ticket } from '@/features/wallet/wallet';
import { BottomSheet, CopyLink, ErrorNote } from '@/shared';
import { t } from './messages';

const { ticket } = defineProps<{ ticket: Ticket }>();
const open = ref(false);

const change = useAction(async (method: 'put' | 'delete') => {
  const request = { params: { path: { ticketId: ticket.id } } };
  if (method === 'put') await api.put('/api/tickets/{ticketId}/share', request);
  else await api.delete('/api/tickets/{ticketId}/share', request);
  await refreshWallet();
});
</script>

<template>
  <van-button icon="share-o" @click="open = true">{{ t(ticket.shareUrl ? 'manage' : 'send') }}</van-button>
  <BottomSheet v-model="open" :title="t('send')">
    <p class="prose">{{ t('explanation') }}</p>
    <template v-if="ticket.shareUrl">
      <CopyLink :url="ticket.shareUrl" :label="t('link')" />
      <van-button :loading="change.busy" @click="change.run('delete')">{{ t('revoke') }}</van-button>
      <p class="muted">{{ t('revokeHint') }}</p>
    </template>
    <van-button v-else type="primary" :loading="change.busy" @click="change.run('put')">{{ t('makeLink') }}</van-button>
    <ErrorNote :error="change.error" />
  </BottomSheet>
</template>
