<script setup lang="ts">
import { nowMs, type Schemas } from '@frontrow/web';
import { StatusTag } from '@/shared';
import { t } from './messages';

defineProps<{ ticket: Schemas['SharedTicket'] }>();
const TONES = { valid: 'accent', inside: 'good', exited: 'muted', void: 'bad' } as const;
</script>

<template>
  <StatusTag v-if="ticket.status === 'valid' && Date.parse(ticket.show.endsAt) < nowMs()">{{ t('ended') }}</StatusTag>
  <StatusTag v-else :tone="TONES[ticket.status]">{{ t(ticket.status) }}</StatusTag>
</template>
