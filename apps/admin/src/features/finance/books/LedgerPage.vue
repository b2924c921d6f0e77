<script setup lang="ts">
import { Lock } from '@element-plus/icons-vue';
import { api, say, useLoad, usePages } from '@frontrow/web';
import { computed } from 'vue';
import { AsyncState, confirmAction, DataTable, PagedTable, PageHeader } from '@/shared';
import ExportButton from '../../exports/ExportButton.vue';
import { formatDay, formatMonth, thisMonth, yuan } from '../format';
import { finance } from '../messages';
import MonthStepper from '../MonthStepper.vue';
import OrderLink from '../OrderLink.vue';
import { useMonth } from '../use-month';
import { t } from './messages';

const month = useMonth();
const books = useLoad(
  () => api.get('/api/admin/ledger/balances', { params: { query: { month: month.value } } }),
  month,
);
const entries = usePages(
  (after) => api.get('/api/admin/ledger/entries', { params: { query: { month: month.value, after } } }),
  month,
);
const isLocked = computed(() => month.value <= (books.data?.lockedThrough ?? ''));
const names = computed(() => new Map(books.data?.balances.map(({ account, name }) => [account, say(name)])));

function balance(fen: number): string {
  return fen === 0 ? yuan(0) : t(fen > 0 ? 'debitBalance' : 'creditBalance', { amount: yuan(Math.abs(fen)) });
}

function lock(): Promise<boolean> {
  return confirmAction({
    title: t('lockTitle', { month: formatMonth(month.value) }),
    message: t('lockMessage'),
    confirmLabel: t('lock'),
    danger: true,
    run: () => api.put('/api/admin/ledger/lock', { body: { month: month.value } }).then(books.reload),
  });
}
</script>

<template>
  <PageHeader :title="t('ledger')" :subtitle="t('ledgerHint')">
    <ExportButton
      :name="`journal-${month}`"
      :label="t('exportJournal')"
      :start="(choice) => api.post('/api/admin/ledger/exports', { body: { ...choice, month } })"
    />
  </PageHeader>
  <div class="stack">
    <section class="card stack">
      <div class="row spread">
        <MonthStepper v-model="month" />
        <div v-if="books.data" class="row">
          <el-tag :type="isLocked ? 'success' : 'info'" disable-transitions>{{
            t(isLocked ? 'locked' : 'unlocked')
          }}</el-tag>
          <el-button v-if="!isLocked && month < thisMonth()" :icon="Lock" @click="lock">{{ t('lock') }}</el-button>
        </div>
      </div>
      <AsyncState v-slot="{ data }" :load="books">
        <DataTable :data="data.balances">
          <el-table-column v-slot="{ row }" :label="t('account')" min-width="140">{{ say(row.name) }}</el-table-column>
          <el-table-column v-slot="{ row }" :label="t('opening')" align="right" min-width="155">{{
            balance(row.openingFen)
          }}</el-table-column>
          <el-table-column v-slot="{ row }" :label="t('debits')" align="right" min-width="135">{{
            yuan(row.debitFen)
          }}</el-table-column>
          <el-table-column v-slot="{ row }" :label="t('credits')" align="right" min-width="135">{{
            yuan(row.creditFen)
          }}</el-table-column>
          <el-table-column v-slot="{ row }" :label="t('closing')" fixed="right" align="right" min-width="155">
            <strong>{{ balance(row.closingFen) }}</strong>
          </el-table-column>
        </DataTable>
      </AsyncState>
    </section>
    <strong>{{ t('journal') }}</strong>
    <PagedTable :pages="entries" :empty-text="t('noEntries')">
      <el-table-column v-slot="{ row }" :label="t('kind')" min-width="150"
        >{{ say(row.kindName) }}
        <p class="hint">{{ formatDay(row.day) }}</p></el-table-column
      >
      <el-table-column v-slot="{ row }" :label="finance('amount')" align="right" min-width="120">{{
        yuan(row.amountFen)
      }}</el-table-column>
      <el-table-column v-slot="{ row }" :label="t('debit')" min-width="140">{{ names.get(row.debit) }}</el-table-column>
      <el-table-column v-slot="{ row }" :label="t('credit')" min-width="140">{{
        names.get(row.credit)
      }}</el-table-column>
      <el-table-column v-slot="{ row }" :label="finance('show')" min-width="200">
        {{ row.showTitle ? say(row.showTitle) : finance('unknownShow') }}
      </el-table-column>
      <el-table-column v-slot="{ row }" align="right" width="140"
        ><OrderLink :order-id="row.orderId"
      /></el-table-column>
    </PagedTable>
  </div>
</template>
