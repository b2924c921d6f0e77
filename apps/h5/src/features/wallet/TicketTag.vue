<script setup lang="ts">
import { nowMs } from '@frontrow/web';
import { StatusTag } from '@/shared';
import { t } from './messages';
import type { ShownTicket } from './wallet';

defineProps<{ ticket: ShownTicket }>();
const TONES = { valid: 'accent', inside: 'good', exited: 'muted', void: 'bad' } as const;
</script>

<template>
  <StatusTag v-if="ticket.given">{{ t('given') }}</StatusTag>
  <StatusTag v-else-if="ticket.status === 'valid' && Date.parse(ticket.show.endsAt) < nowMs()">{{
    t('ended')
  }}</StatusTag>
  <StatusTag v-else :tone="TONES[ticket.status]">{{ t(ticket.status) }}</StatusTag>
</template>
