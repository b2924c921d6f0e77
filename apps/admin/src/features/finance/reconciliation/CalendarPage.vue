<script setup lang="ts">
import { api, useLoad, usePolling } from '@frontrow/web';
import { AsyncState, PageHeader } from '@/shared';
import ExportButton from '../../exports/ExportButton.vue';
import MonthStepper from '../MonthStepper.vue';
import { useMonth } from '../use-month';
import { t } from './messages';
import MonthGrid from './MonthGrid.vue';
import NightlyPassCard from './NightlyPassCard.vue';

const month = useMonth();
const statements = useLoad(
  () => api.get('/api/admin/statements', { params: { query: { month: month.value } } }),
  month,
);
usePolling(statements.reload, 10_000);
</script>

<template>
  <PageHeader :title="t('title')" :subtitle="t('subtitle')">
    <ExportButton
      :name="`differences-${month}`"
      :label="t('exportDifferences')"
      :start="(choice) => api.post('/api/admin/differences/exports', { body: { ...choice, month } })"
    />
  </PageHeader>
  <div class="stack">
    <section class="card stack">
      <MonthStepper v-model="month" />
      <AsyncState
        v-slot="{ data }"
        :load="statements"
        :empty="({ channels }) => !channels.length"
        :empty-text="t('noChannels')"
      >
        <MonthGrid :month="month" :days="data.days" />
      </AsyncState>
    </section>
    <NightlyPassCard />
  </div>
</template>
