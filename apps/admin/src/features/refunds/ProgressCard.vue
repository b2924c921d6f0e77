<script setup lang="ts">
import { api, formatFen, useLoad, usePolling, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { AsyncState } from '@/shared';
import { t } from './messages';
import RefundDialog from './RefundDialog.vue';

const { showId, cancelled } = defineProps<{ showId: string; cancelled: boolean }>();
const progress = useLoad(async () => {
  const [counts, { queues }] = await Promise.all([
    api.get('/api/admin/shows/{showId}/refund-progress', { params: { path: { showId } } }),
    api.get('/api/admin/refund-queues'),
  ]);
  return { ...counts, paused: counts.refunded < counts.refunds ? queues.filter((queue) => queue.lowBalanceSince) : [] };
});
usePolling(progress.reload, () => (cancelled ? 2000 : 10_000));

const orderId = ref('');
const refunding = ref(false);
const percent = (done: number, all: number): number => (all === 0 ? 100 : Math.floor((100 * done) / all));
const isOver = ({ orders, ordersWoundUp, refunds, refunded }: Schemas['RefundProgress']): boolean =>
  cancelled && ordersWoundUp === orders && refunded === refunds;
</script>

<template>
  <section class="card stack">
    <h2>{{ t(cancelled ? 'cancellation' : 'refunds') }}</h2>
    <AsyncState v-slot="{ data }" :load="progress">
      <el-alert v-if="isOver(data)" type="success" show-icon :closable="false" :title="t('finished')" />
      <el-alert
        v-for="{ channel, waitingFen } in data.paused"
        :key="channel"
        type="warning"
        show-icon
        :closable="false"
        :title="t('lowBalance', { channel: t(channel), amount: formatFen(waitingFen) })"
      />
      <div v-if="cancelled">
        <p>{{ t('woundUp', { done: data.ordersWoundUp, all: data.orders }) }}</p>
        <el-progress :percentage="percent(data.ordersWoundUp, data.orders)" :aria-label="t('cancellation')" />
      </div>
      <div v-if="data.refunds > 0">
        <p>
          {{
            t('paidBack', {
              done: data.refunded,
              all: data.refunds,
              doneFen: formatFen(data.refundedFen),
              allFen: formatFen(data.refundsFen),
            })
          }}
        </p>
        <el-progress :percentage="percent(data.refunded, data.refunds)" :aria-label="t('refunds')" />
      </div>
      <p v-else class="hint">{{ t('noRefunds') }}</p>
    </AsyncState>
    <form v-if="!cancelled" class="row" @submit.prevent="refunding = true">
      <el-input
        v-model.trim="orderId"
        class="order"
        required
        :placeholder="t('orderNumber')"
        :aria-label="t('orderNumber')"
      />
      <el-button native-type="submit">{{ t('refundOrder') }}</el-button>
    </form>
    <RefundDialog v-if="refunding" v-model="refunding" :order-id="orderId.toLowerCase()" @done="progress.reload()" />
  </section>
</template>

<style scoped>
.order {
  max-width: 280px;
}
</style>
