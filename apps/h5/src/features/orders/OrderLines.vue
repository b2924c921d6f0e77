<script setup lang="ts">
import { formatFen, formatPlace } from '@frontrow/web';
import { computed } from 'vue';
import { common, ShowSummary, StatusTag } from '@/shared';
import { t } from './messages';
import type { Order } from './use-order';

const { order } = defineProps<{ order: Order }>();
const discountFen = computed(() => order.lines.reduce((sum, line) => sum + line.discountFen, 0));
</script>

<template>
  <section class="card stack">
    <RouterLink :to="`/shows/${order.show.id}`"><ShowSummary :show="order.show" /></RouterLink>
    <div v-for="line in order.lines" :key="line.id" class="row line">
      <div class="grow">
        <strong>{{ formatPlace(line.place) }}</strong>
        <p class="muted">{{ line.attendee.maskedName }} · {{ line.attendee.maskedDocument }}</p>
      </div>
      <StatusTag v-if="line.voidedAt" tone="muted">{{ t('voided') }}</StatusTag>
      <StatusTag v-else-if="line.transferred" tone="muted">{{ t('transferred') }}</StatusTag>
      {{ formatFen(line.priceFen) }}
    </div>
    <p v-if="discountFen > 0" class="row line">
      <span class="grow">{{ t('discount') }}</span>−{{ formatFen(discountFen) }}
    </p>
    <p class="row line">
      <span class="grow">{{ common('total') }}</span><span class="price">{{ formatFen(order.totalFen) }}</span>
    </p>
  </section>
</template>

<style scoped>
.line {
  padding-top: 14px;
  border-top: 1px solid var(--line);
}
</style>
