<script setup lang="ts">
import { t } from './messages';
import type { Order } from './use-order';

defineProps<{ order: Order }>();
</script>

<template>
  <section class="card stack outcome" :class="order.status" role="status">
    <van-loading v-if="order.status === 'paid'" size="48" aria-hidden="true" />
    <van-icon v-else :name="order.status === 'issued' ? 'checked' : 'info-o'" size="52" aria-hidden="true" />
    <h2 class="display">{{ t(order.status) }}</h2>
    <p class="prose">{{ t(`${order.status}Note`) }}</p>
    <van-button v-if="order.status === 'issued'" type="primary" to="/tickets">{{ t('seeTickets') }}</van-button>
    <van-button v-else-if="order.status !== 'paid'" :to="`/shows/${order.show.id}`">{{ t('buyAgain') }}</van-button>
  </section>
</template>

<style scoped>
.outcome {
  justify-items: center;
  gap: 10px;
  padding: 28px 20px;
  text-align: center;
}

h2 {
  font-size: 28px;
}

.issued {
  background: radial-gradient(90% 100% at 50% 0, #27350f, var(--surface));
}

.issued > .van-icon {
  color: var(--accent);
}
</style>
