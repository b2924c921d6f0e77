<script setup lang="ts">
import { api, formatFen, useLoad, usePolling } from '@frontrow/web';
import { computed } from 'vue';
import { AsyncState, DataTable } from '@/shared';
import type { Show } from '../shows/show-tab';
import { readLayout } from '../venues/read-layout';
import HeatMap from './HeatMap.vue';
import { t } from './messages';
import SalesChart from './SalesChart.vue';
import { countBy, noSeats, percentSold } from './seat-counts';
import { useSeatStates } from './use-seat-states';

const { show } = defineProps<{ show: Show }>();

const layout = useLoad(
  () => readLayout(show.layoutHash),
  () => show.layoutHash,
);
const states = useSeatStates(() => show.id);
const sales = useLoad(
  () => api.get('/api/admin/shows/{showId}/sales-figures', { params: { path: { showId: show.id } } }),
  () => show.id,
);
usePolling(sales.reload, 5000);

const figures = computed(() => {
  const [seats] = countBy(states.data ?? '', () => 0);
  const money = sales.data;
  return [
    [t('revenue'), money && formatFen(money.revenueFen)],
    [t('refunded'), money && formatFen(money.refundedFen)],
    ...(['sold', 'held', 'available', 'blocked'] as const).map((state) => [t(state), seats?.[state].toLocaleString()]),
  ];
});
const tiers = computed(() => {
  const { tiers: planned = [], seats } = layout.data ?? {};
  const counts = countBy(states.data ?? '', (seat) => seats?.tier[seat] ?? 0);
  return show.tiers.map(({ id, name }) => {
    const inTier = counts[planned.findIndex((tier) => tier.id === id)] ?? noSeats();
    const { tickets = 0, revenueFen = 0 } = sales.data?.tiers.find(({ tierId }) => tierId === id) ?? {};
    return { name, ...inTier, percent: percentSold(inTier), tickets, revenue: formatFen(revenueFen) };
  });
});

function periodName(periodMs: number): string {
  const minutes = periodMs / 60_000;
  return minutes < 60 ? t('minutesEach', { count: minutes }) : t('hoursEach', { count: minutes / 60 });
}
</script>

<template>
  <dl class="figures">
    <div v-for="[name, value] in figures" :key="name" class="card">
      <dt class="muted">{{ name }}</dt>
      <dd>{{ value ?? '–' }}</dd>
    </div>
  </dl>
  <div class="panels">
    <div class="stack">
      <AsyncState v-slot="{ data: plan }" :load="layout">
        <AsyncState v-slot="{ data }" :load="states"><HeatMap :layout="plan" :states="data" /></AsyncState>
      </AsyncState>
    </div>
    <section class="card stack">
      <div class="row spread">
        <strong>{{ t('overTime') }}</strong>
        <span v-if="sales.data?.periods.length" class="muted">{{ periodName(sales.data.periodMs) }}</span>
      </div>
      <AsyncState
        v-slot="{ data }"
        :load="sales"
        :empty="({ periods }) => periods.length === 0"
        :empty-text="t('noSales')"
      >
        <SalesChart :title="t('tickets')" :periods="data.periods" figure="tickets" :time-zone="show.timeZone" />
        <SalesChart :title="t('revenue')" :periods="data.periods" figure="revenueFen" :time-zone="show.timeZone" />
      </AsyncState>
    </section>
  </div>
  <section class="card">
    <strong>{{ t('byTier') }}</strong>
    <DataTable :data="tiers">
      <el-table-column prop="name" :label="t('tier')" min-width="130" />
      <el-table-column v-slot="{ row }" :label="t('share')" min-width="150"
        ><el-progress :percentage="row.percent" :aria-label="row.name"
      /></el-table-column>
      <el-table-column
        v-for="column in ['sold', 'held', 'available', 'blocked', 'tickets', 'revenue'] as const"
        :key="column"
        :prop="column"
        :label="t(column)"
        align="right"
        :min-width="column === 'revenue' ? 130 : 100"
      />
    </DataTable>
  </section>
</template>

<style scoped>
.figures {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
  gap: 12px;
  margin: 0;
}

.figures .card {
  padding: 14px 16px;
}

dd {
  margin: 0;
  font-size: 22px;
  font-variant-numeric: tabular-nums;
  font-weight: 600;
  overflow-wrap: anywhere;
}

.el-progress {
  min-width: 120px;
}

.panels {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(400px, 100%), 1fr));
  gap: 16px;
}
</style>
