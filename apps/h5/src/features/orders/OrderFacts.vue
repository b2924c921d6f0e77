<script setup lang="ts">
import { formatInstant } from '@frontrow/web';
import { t } from './messages';
import type { Order } from './use-order';

defineProps<{ order: Order }>();
</script>

<template>
  <dl class="card muted">
    <dt>{{ t('number') }}</dt>
    <dd class="number">{{ order.id }}</dd>
    <dt>{{ t('placedAt') }}</dt>
    <dd>{{ formatInstant(order.createdAt, order.show.timeZone) }}</dd>
    <template v-if="order.paidAt">
      <dt>{{ t('paidAt') }}</dt>
      <dd>{{ formatInstant(order.paidAt, order.show.timeZone) }}</dd>
    </template>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 8px 12px;
}

dd {
  text-align: right;
}

.number {
  user-select: all;
}
</style>
