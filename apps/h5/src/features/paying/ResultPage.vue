<script setup lang="ts">
import { nowMs, useNow } from '@frontrow/web';
import { computed } from 'vue';
import OrderLines from '@/features/orders/OrderLines.vue';
import OrderOutcome from '@/features/orders/OrderOutcome.vue';
import OrderRefunds from '@/features/orders/OrderRefunds.vue';
import { useOrder } from '@/features/orders/use-order';
import { AppPage, AsyncState, TimeLeft } from '@/shared';
import { t } from './messages';
import PayPanel from './PayPanel.vue';

/** A callback usually comes within this. Offering to pay again any sooner invites a second payment. */
const PATIENCE_MS = 4000;

const { orderId } = defineProps<{ orderId: string }>();
const [openedAtMs, now] = [nowMs(), useNow()];
const slow = computed(() => now.value - openedAtMs > PATIENCE_MS);
const order = useOrder(orderId, () => (slow.value ? 2500 : 800));
</script>

<template>
  <AppPage back="/orders">
    <template #actions
      ><TimeLeft v-if="slow && order.data?.status === 'pending'" :until="order.data.expiresAt"
    /></template>
    <AsyncState v-slot="{ data }" :load="order">
      <template v-if="data.status === 'pending'">
        <section class="card row" role="status">
          <van-loading size="32" aria-hidden="true" />
          <div class="grow">
            <h2>{{ t('waiting') }}</h2>
            <p class="muted">{{ t('waitingNote') }}</p>
          </div>
        </section>
        <template v-if="slow">
          <p class="prose">{{ t('notPaid') }}</p>
          <PayPanel :order="data" />
        </template>
      </template>
      <OrderOutcome v-else :order="data" />
      <OrderRefunds :order="data" />
      <OrderLines :order="data" />
      <van-button :to="`/orders/${orderId}`" replace>{{ t('seeOrder') }}</van-button>
    </AsyncState>
  </AppPage>
</template>
