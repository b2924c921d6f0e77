<script setup lang="ts">
import { api, useAction } from '@frontrow/web';
import PayPanel from '@/features/paying/PayPanel.vue';
import { AppPage, AsyncState, confirmAction, ErrorNote, TimeLeft } from '@/shared';
import { t } from './messages';
import OrderFacts from './OrderFacts.vue';
import OrderLines from './OrderLines.vue';
import OrderOutcome from './OrderOutcome.vue';
import OrderRefunds from './OrderRefunds.vue';
import { useOrder } from './use-order';

const { orderId } = defineProps<{ orderId: string }>();
const order = useOrder(orderId, () => 2500);

const cancel = useAction(async () => {
  if (!(await confirmAction(t('cancelQuestion'), t('cancel')))) return;
  await api.post('/api/orders/{orderId}/cancel', { params: { path: { orderId } } }).finally(order.reload);
});
</script>

<template>
  <AppPage back="/orders" :title="order.data?.status === 'pending' ? t('pending') : undefined">
    <template #actions><TimeLeft v-if="order.data?.status === 'pending'" :until="order.data.expiresAt" /></template>
    <AsyncState v-slot="{ data }" :load="order">
      <template v-if="data.status === 'pending'">
        <p class="muted">{{ t('pendingNote') }}</p>
        <PayPanel :order="data" />
      </template>
      <OrderOutcome v-else :order="data" />
      <OrderRefunds :order="data" />
      <OrderLines :order="data" />
      <div v-if="data.paidAt && data.source === 'site'" class="row">
        <van-button v-if="data.status === 'issued'" class="grow" :to="`/orders/${orderId}/refund`">{{
          t('askRefund')
        }}</van-button>
        <van-button v-if="data.totalFen > 0" class="grow" :to="`/orders/${orderId}/fapiao`">{{
          t('fapiao')
        }}</van-button>
      </div>
      <OrderFacts :order="data" />
      <template v-if="data.status === 'pending'">
        <ErrorNote :error="cancel.error" />
        <van-button :disabled="cancel.busy" @click="cancel.run()">{{ t('cancel') }}</van-button>
      </template>
    </AsyncState>
  </AppPage>
</template>
