<script setup lang="ts">
import { formatInstant, say, type Schemas } from '@frontrow/web';
import { computed } from 'vue';
import { DataTable } from '@/shared';
import { t } from './messages';

const { report } = defineProps<{ report: Schemas['ScheduleReport'] }>();

const tagTypes = { new: 'success', known: 'info', differs: 'warning' } as const;
const lines = computed(() =>
  report.matches.map(({ row, startsAt, sides, stage, bestOf, outcome, withoutShow }) => {
    const show = report.shows.find(({ rows }) => rows.includes(row));
    return {
      row,
      starts: formatInstant(startsAt, report.timeZone),
      teams: sides.map(say).join(' – '),
      series: `${say(stage)} · BO${bestOf}`,
      outcome: t(outcome),
      type: tagTypes[outcome],
      show: show ? say(show.title) : withoutShow ? t('withoutShow') : '',
    };
  }),
);
</script>

<template>
  <DataTable :data="lines">
    <el-table-column prop="row" :label="t('row')" width="64" />
    <el-table-column v-slot="{ row }" :label="t('lineUp')" min-width="240"
      >{{ row.teams }}
      <p class="hint">{{ row.series }}</p></el-table-column
    >
    <el-table-column prop="starts" :label="t('startsAt')" min-width="170" />
    <el-table-column v-slot="{ row }" :label="t('outcome')" min-width="190"
      ><el-tag :type="row.type" round disable-transitions>{{ row.outcome }}</el-tag></el-table-column
    >
    <el-table-column prop="show" :label="t('show')" min-width="190" />
  </DataTable>
</template>
