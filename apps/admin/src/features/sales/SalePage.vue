<script setup lang="ts">
import { api, say, useLoad } from '@frontrow/web';
import { useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import { AsyncState, common, confirmAction, PageHeader, PageTabs, useStaff } from '@/shared';
import PublishDialog from '../shows/PublishDialog.vue';
import { standingOfSale } from '../shows/standing';
import StatusTag from '../shows/StatusTag.vue';
import { t } from './messages';
import PauseButton from './PauseButton.vue';
import type { SaleTab } from './sale-tab';
import SaleDialog from './SaleDialog.vue';

const { saleId } = defineProps<{ saleId: string }>();

const tabs = Object.values(import.meta.glob<SaleTab[]>('../*/sale-tabs.ts', { eager: true, import: 'tabs' })).flat();
const router = useRouter();
const staff = useStaff();
const load = useLoad(
  () => api.get('/api/admin/sales/{saleId}', { params: { path: { saleId } } }),
  () => saleId,
);
const editor = useTemplateRef('editor');
const publishDialog = useTemplateRef('publishDialog');

async function remove(): Promise<void> {
  const deleted = await confirmAction({
    title: t('deleteTitle'),
    message: t('deleteMessage'),
    confirmLabel: t('delete'),
    danger: true,
    run: () => api.delete('/api/admin/sales/{saleId}', { params: { path: { saleId } } }),
  });
  if (deleted) await router.push('/sales');
}
</script>

<template>
  <AsyncState v-slot="{ data: sale }" :load="load">
    <PageHeader :title="say(sale.name)" :subtitle="t('saleOf', { count: sale.shows.length })" back="/sales">
      <template #status><StatusTag :standing="standingOfSale(sale)" /></template>
      <template v-if="staff.can('operator')">
        <el-button @click="editor?.open()">{{ common('edit') }}</el-button>
        <template v-if="sale.status === 'draft'">
          <el-button @click="remove">{{ t('delete') }}</el-button>
          <el-button
            type="primary"
            :disabled="sale.shows.length === 0"
            @click="publishDialog?.open(sale.shows, sale.id)"
            >{{ t('publish') }}</el-button
          >
        </template>
        <PauseButton v-else :sale-id="sale.id" :paused="sale.status === 'paused'" @done="load.data = $event" />
      </template>
    </PageHeader>
    <PageTabs :tabs="tabs" :subject="sale" :base-path="`/sales/${sale.id}`" :sale="sale" @changed="load.reload()" />
    <SaleDialog ref="editor" :sale="sale" @done="load.data = $event" />
    <PublishDialog ref="publishDialog" @done="load.reload()" />
  </AsyncState>
</template>
