<script setup lang="ts">
import type { Schemas } from '@frontrow/web';
import { orderText } from './messages';

defineProps<{ order: Schemas['Order'] }>();
const tones = {
  pending: 'warning',
  paid: 'warning',
  issued: 'success',
  unfulfilled: 'danger',
  refunded: 'info',
  expired: 'info',
  cancelled: 'info',
} as const;
</script>

<template>
  <el-tag :type="tones[order.status]">{{ orderText(order.status) }}</el-tag>
  <el-tag v-if="order.source !== 'site'" type="info">{{ orderText(order.source) }}</el-tag>
</template>
