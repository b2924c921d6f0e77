<script setup lang="ts">
import { formatFen, formatInstant } from '@frontrow/web';
import { StatusTag } from '@/shared';
import { t } from './messages';
import type { Order } from './use-order';

defineProps<{ order: Order }>();
</script>

<template>
  <section v-if="order.refunds.length > 0" class="card stack">
    <h2>{{ t('refunds') }}</h2>
    <div v-for="refund in order.refunds" :key="refund.id" class="row">
      <div class="grow">
        {{ t(refund.reason) }}
        <p class="muted">{{ formatInstant(refund.refundedAt ?? refund.createdAt, order.show.timeZone) }}</p>
      </div>
      <StatusTag :tone="refund.refundedAt ? 'good' : 'warn'">{{
        t(refund.refundedAt ? 'refunded' : 'refunding')
      }}</StatusTag>
      {{ formatFen(refund.amountFen) }}
    </div>
  </section>
</template>
