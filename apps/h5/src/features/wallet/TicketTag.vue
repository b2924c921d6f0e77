<script setup lang="ts">
import { nowMs } from '@frontrow/web';
import { StatusTag } from '@/shared';
import { t } from './messages';
import type { Ticket } from './wallet';

defineProps<{ ticket: Ticket }>();
const TONES = { valid: 'accent', inside: 'good', exited: 'muted', void: 'bad' } as const;
</script>

<template>
  <StatusTag v-if="ticket.status === 'valid' && Date.parse(ticket.show.endsAt) < nowMs()">{{ t('ended') }}</StatusTag>
  <StatusTag v-else :tone="TONES[ticket.status]">{{ t(ticket.status) }}</StatusTag>
</template>
