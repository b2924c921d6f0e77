<script setup lang="ts">
import { Refresh } from '@element-plus/icons-vue';
import { api, useLoad, usePolling } from '@frontrow/web';
import { computed, watch } from 'vue';
import { AsyncState, PageHeader, useCommand } from '@/shared';
import { refreshAlerts } from '../alerts/alerts';
import DifferenceList from '../differences/DifferenceList.vue';
import { formatDay } from '../format';
import { t } from './messages';
import { isWorking } from './standing';
import StatementCard from './StatementCard.vue';

const { day } = defineProps<{ day: string }>();

const month = computed(() => day.slice(0, 7));
const statements = useLoad(
  () => api.get('/api/admin/statements', { params: { query: { month: month.value } } }),
  month,
);
const ofDay = computed(() => statements.data?.days.filter((each) => each.day === day) ?? []);
const readings = computed(() => ofDay.value.map(({ reconciledAt }) => reconciledAt).join());
const reconcile = useCommand(() => api.post('/api/admin/reconciliations', { body: { day } }).then(statements.reload));

usePolling(() => ofDay.value.some(isWorking) && statements.reload(), 1000);
watch(readings, refreshAlerts);
</script>

<template>
  <PageHeader :title="formatDay(day, { dateStyle: 'full' })" :back="{ path: '/reconciliation', query: { month } }">
    <el-button
      type="primary"
      :icon="Refresh"
      :loading="reconcile.busy || ofDay.some(isWorking)"
      @click="reconcile.run()"
    >
      {{ t('reconcileNow') }}
    </el-button>
  </PageHeader>
  <AsyncState v-slot="{ data }" :load="statements">
    <div class="stack">
      <div class="statements">
        <StatementCard
          v-for="channel in data.channels"
          :key="channel"
          :channel="channel"
          :day="day"
          :statement="ofDay.find((each) => each.channel === channel)"
          @uploaded="statements.reload()"
        />
      </div>
      <h2>{{ t('differences') }}</h2>
      <DifferenceList :key="day + readings" :day="day" :status="['open', 'resolved']" @resolved="statements.reload()" />
    </div>
  </AsyncState>
</template>

<style scoped>
.statements {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr));
  gap: 16px;
}

h2 {
  margin: 8px 0 0;
}
</style>
