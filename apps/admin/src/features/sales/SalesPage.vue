<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue';
import { api, formatInstant, say, usePages } from '@frontrow/web';
import { useTemplateRef } from 'vue';
import { common, ItemColumn, PagedTable, PageHeader, useStaff } from '@/shared';
import { standingOfSale } from '../shows/standing';
import StatusTag from '../shows/StatusTag.vue';
import { t } from './messages';
import type { Sale } from './sale-tab';
import { zoneOfSale } from './sale-window';
import SaleDialog from './SaleDialog.vue';

const staff = useStaff();
const sales = usePages((after) => api.get('/api/admin/sales', { params: { query: { after } } }));
const dialog = useTemplateRef('dialog');
const pathOf = ({ id }: Sale): string => `/sales/${id}`;
</script>

<template>
  <PageHeader :title="t('sales')" :subtitle="t('about')">
    <el-button v-if="staff.can('operator')" type="primary" :icon="Plus" @click="dialog?.open()">{{
      t('add')
    }}</el-button>
  </PageHeader>
  <PagedTable :pages="sales" :empty-text="t('none')" :row-link="pathOf">
    <ItemColumn v-slot="{ row }" :of="sales" :label="common('name')" min-width="210">
      <RouterLink :to="pathOf(row)">{{ say(row.name) }}</RouterLink>
    </ItemColumn>
    <ItemColumn v-slot="{ row }" :of="sales" :label="t('status')" min-width="120"
      ><StatusTag :standing="standingOfSale(row)"
    /></ItemColumn>
    <ItemColumn
      v-for="time in ['opensAt', 'closesAt'] as const"
      v-slot="{ row }"
      :of="sales"
      :key="time"
      :label="t(time)"
      min-width="170"
    >
      {{ formatInstant(row[time], zoneOfSale(row)) }}
    </ItemColumn>
    <el-table-column prop="shows.length" :label="t('shows')" align="right" />
  </PagedTable>
  <SaleDialog ref="dialog" @done="$router.push(pathOf($event))" />
</template>
