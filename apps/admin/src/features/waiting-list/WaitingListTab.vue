<script setup lang="ts">
import { api, useLoad, usePolling, type Schemas } from '@frontrow/web';
import { AsyncState, DataTable, EmptyState } from '@/shared';
import { t } from './messages';
import ReturnsCard from './ReturnsCard.vue';

const { show } = defineProps<{ show: Schemas['ShowSetup'] }>();
const summary = useLoad(
  () => api.get('/api/admin/shows/{showId}/waiting-list', { params: { path: { showId: show.id } } }),
  () => show.id,
);
usePolling(summary.reload, 5000);

const figures = ['keptSeats', 'offered', 'bought', 'passed'] as const;
const tierName = ({ tierId }: Schemas['WaitingDemand']): string =>
  show.tiers.find(({ id }) => id === tierId)?.name ?? t('anyTier');
</script>

<template>
  <div class="stack">
    <AsyncState v-slot="{ data }" :load="summary">
      <div class="figures">
        <div v-for="name in figures" :key="name" class="card">
          <el-statistic :title="t(name)" :value="data[name]" />
        </div>
      </div>
      <section class="card">
        <h2>{{ t('demand') }}</h2>
        <EmptyState v-if="data.demand.length === 0" :text="t('nobody')" />
        <DataTable v-else :data="data.demand">
          <el-table-column :label="t('tier')" :formatter="tierName" />
          <el-table-column :label="t('parties')" prop="parties" align="right" />
          <el-table-column :label="t('seats')" prop="seats" align="right" />
        </DataTable>
      </section>
      <ReturnsCard :show="show" :release-at="data.releaseAt" @changed="summary.reload()" />
    </AsyncState>
  </div>
</template>

<style scoped>
.figures {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
  gap: 16px;
}

.el-statistic {
  --el-statistic-content-font-size: 30px;
  --el-statistic-content-font-weight: 600;
}
</style>
