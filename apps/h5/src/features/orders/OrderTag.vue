<script setup lang="ts">
import { StatusTag } from '@/shared';
import { t } from './messages';
import type { Order } from './use-order';

defineProps<{ order: Order }>();
const TONES = {
  pending: 'warn',
  paid: 'good',
  issued: 'good',
  unfulfilled: 'bad',
  refunded: 'muted',
  expired: 'muted',
  cancelled: 'muted',
} as const;
</script>

<template>
  <StatusTag v-if="order.status === 'issued' && order.lines.some(({ voidedAt }) => voidedAt)" tone="good">
    {{ t('partlyRefunded') }}
  </StatusTag>
  <StatusTag v-else :tone="TONES[order.status]">{{ t(order.status) }}</StatusTag>
</template>
