<script setup lang="ts">
import { api, useAction } from '@frontrow/web';
import { ref, useTemplateRef, watch } from 'vue';
import { refreshWallet, type Ticket } from '@/features/wallet/wallet';
import { BottomSheet, ErrorNote } from '@/shared';
import { t } from './messages';

const { ticket } = defineProps<{ ticket: Ticket }>();
const open = ref(false);
const copied = ref(false);
const field = useTemplateRef('field');
watch([open, () => ticket.shareUrl], () => (copied.value = false));

const change = useAction(async (method: 'put' | 'delete') => {
  const request = { params: { path: { ticketId: ticket.id } } };
  if (method === 'put') await api.put('/api/tickets/{ticketId}/share', request);
  else await api.delete('/api/tickets/{ticketId}/share', request);
  await refreshWallet();
});

/** The newer clipboard API is missing over plain http and refused in WeChat. */
function copy(): void {
  field.value?.select();
  copied.value = document.execCommand('copy');
}
</script>

<template>
  <van-button icon="share-o" @click="open = true">{{ t(ticket.shareUrl ? 'manage' : 'send') }}</van-button>
  <BottomSheet v-model="open" :title="t('send')">
    <p class="prose">{{ t('explanation') }}</p>
    <template v-if="ticket.shareUrl">
      <label class="field">{{ t('link') }}<input ref="field" readonly :value="ticket.shareUrl" /></label>
      <van-button type="primary" @click="copy">{{ t(copied ? 'copied' : 'copy') }}</van-button>
      <van-button :loading="change.busy" @click="change.run('delete')">{{ t('revoke') }}</van-button>
      <p class="muted">{{ t('revokeHint') }}</p>
    </template>
    <van-button v-else type="primary" :loading="change.busy" @click="change.run('put')">{{ t('makeLink') }}</van-button>
    <ErrorNote :error="change.error" />
  </BottomSheet>
</template>
