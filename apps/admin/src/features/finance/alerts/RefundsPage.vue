<script setup lang="ts">
import { api, locale, say, usePages, usePolling } from '@frontrow/web';
import { watch } from 'vue';
import { PagedTable, PageHeader, useCommand } from '@/shared';
import FigureList from '../FigureList.vue';
import { formatTime, yuan } from '../format';
import { finance } from '../messages';
import OrderLink from '../OrderLink.vue';
import { alerts, refreshAlerts } from './alerts';
import { t } from './messages';
import { refundCause, refundRemedy } from './refund-advice';

const failed = usePages((after) => api.get('/api/admin/failed-refunds', { params: { query: { after } } }));
const retry = useCommand(
  (refundId: string) =>
    api.post('/api/admin/failed-refunds/{refundId}/retry', { params: { path: { refundId } } }).finally(refreshAlerts),
  () => t('retried'),
);

void refreshAlerts();
usePolling(refreshAlerts, 3000);
watch(() => alerts.value?.failedRefunds, failed.reload);
</script>

<template>
  <PageHeader :title="t('title')" :subtitle="t('subtitle')" />
  <div class="stack">
    <div class="grid">
      <section v-for="queue in alerts?.refundQueues" :key="queue.channel" class="card stack">
        <div class="row spread">
          <strong>{{ finance(queue.channel) }}</strong>
          <el-tag :type="queue.lowBalanceSince ? 'danger' : 'success'">{{
            t(queue.lowBalanceSince ? 'paused' : 'flowing')
          }}</el-tag>
        </div>
        <FigureList
          :figures="[
            [t('waitingCount'), queue.waitingCount.toLocaleString(locale)],
            [t('waitingSum'), yuan(queue.waitingFen)],
          ]"
        />
        <p v-if="queue.lowBalanceSince" class="hint">
          {{ t('pausedHint', { time: formatTime(queue.lowBalanceSince) }) }}
        </p>
      </section>
    </div>
    <strong>{{ t('failed') }}</strong>
    <PagedTable :pages="failed" :empty-text="t('noneFailed')">
      <el-table-column v-slot="{ row }" :label="finance('refunds')" min-width="230">
        <strong>{{ yuan(row.amountFen) }}</strong> · {{ row.showTitle ? say(row.showTitle) : finance('unknownShow') }}
        <p class="hint">{{ finance(row.channel) }} · {{ formatTime(row.createdAt) }}</p>
        <OrderLink :order-id="row.orderId" />
      </el-table-column>
      <el-table-column v-slot="{ row }" :label="t('problem')" min-width="300">
        <strong>{{ refundCause(row.problem) }}</strong> {{ refundRemedy(row.problem) }}
        <p class="hint">{{ t('answer', { problem: row.problem }) }}</p>
        <p class="hint">{{ t('number', { number: row.refundNo }) }}</p>
      </el-table-column>
      <el-table-column v-slot="{ row }" align="right" width="96" fixed="right">
        <el-button :disabled="retry.busy" @click="retry.run(row.id)">{{ t('retry') }}</el-button>
      </el-table-column>
    </PagedTable>
  </div>
</template>
