<script setup lang="ts">
import { api, say, useLoad, type Schemas } from '@frontrow/web';
import { computed, reactive } from 'vue';
import { AsyncState, DataTable, PageHeader } from '@/shared';
import ExportButton from '../../exports/ExportButton.vue';
import { formatDay, thisMonth, today, yuan } from '../format';
import { finance } from '../messages';
import { t } from './messages';

const groupings = ['show', 'channel', 'day'] as const;
const figures = ['grossFen', 'refundsFen', 'feesFen', 'netFen'] as const;

const choice = reactive({ from: `${thisMonth()}-01`, to: today(), by: 'show' as (typeof groupings)[number] });
const days = computed(() => ({ from: choice.from || '2000-01-01', to: choice.to || today() }));
const report = useLoad(
  () => api.get('/api/admin/takings', { params: { query: { ...days.value, by: choice.by } } }),
  () => ({ ...choice }),
);

function nameOf({ day, channel, showTitle }: Partial<Schemas['Takings']>): string {
  if (day) return formatDay(day);
  return showTitle ? say(showTitle) : finance(channel ?? 'unknownShow');
}

function totalOf(figure: (typeof figures)[number]): string {
  return report.data ? yuan(report.data.rows.reduce((fen, row) => fen + row[figure], 0)) : '–';
}
</script>

<template>
  <PageHeader :title="t('settlement')" :subtitle="t('settlementHint')">
    <ExportButton
      :name="`settlement-${days.from}-${days.to}`"
      :start="(file) => api.post('/api/admin/takings/exports', { body: { ...file, ...days } })"
    />
  </PageHeader>
  <div class="stack">
    <div class="row spread">
      <div class="row">
        <el-input v-model.lazy="choice.from" type="date" :aria-label="t('from')" :max="choice.to" />–
        <el-input v-model.lazy="choice.to" type="date" :aria-label="t('to')" :min="choice.from" />
      </div>
      <el-radio-group v-model="choice.by">
        <el-radio-button v-for="by in groupings" :key="by" :value="by">{{ finance(by) }}</el-radio-button>
      </el-radio-group>
    </div>
    <div class="totals">
      <div v-for="figure in figures" :key="figure" class="card">
        <span class="muted">{{ t(figure) }}</span>
        <strong>{{ totalOf(figure) }}</strong>
      </div>
    </div>
    <div class="card">
      <AsyncState v-slot="{ data }" :load="report" :empty="({ rows }) => !rows.length" :empty-text="t('noTakings')">
        <DataTable :data="data.rows">
          <el-table-column v-slot="{ row }" :label="finance(choice.by)" min-width="160">{{
            nameOf(row)
          }}</el-table-column>
          <el-table-column
            v-for="figure in figures"
            :key="figure"
            v-slot="{ row }"
            :label="t(figure)"
            :fixed="figure === 'netFen' && 'right'"
            align="right"
            min-width="135"
          >
            {{ yuan(row[figure]) }}
          </el-table-column>
        </DataTable>
      </AsyncState>
    </div>
  </div>
</template>

<style scoped>
.el-input {
  width: 150px;
}

.totals {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(160px, 1fr));
  gap: 12px;
}

.totals .card {
  display: grid;
  padding: 14px;
}

strong {
  font-size: clamp(16px, 1.6vw, 22px);
}
</style>
