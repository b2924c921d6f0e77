<script setup lang="ts">
import { Plus, Upload } from '@element-plus/icons-vue';
import { api, formatFen, usePages, type Schemas } from '@frontrow/web';
import { useTemplateRef } from 'vue';
import { common, confirmAction, ItemColumn, PagedTable, PageHeader } from '@/shared';
import { t } from './messages';
import TemplateDialog from './TemplateDialog.vue';

type Template = Schemas['ShowTemplate'];

const templates = usePages((after) => api.get('/api/admin/show-templates', { params: { query: { after } } }));
const dialog = useTemplateRef('dialog');
const pricesOf = ({ prices = [] }: Template): string => prices.map(({ priceFen }) => formatFen(priceFen)).join(' / ');

async function remove({ id: templateId, name }: Template): Promise<void> {
  const deleted = await confirmAction({
    title: t('deleteTitle', { name }),
    message: t('deleteMessage'),
    confirmLabel: t('delete'),
    danger: true,
    run: () => api.delete('/api/admin/show-templates/{templateId}', { params: { path: { templateId } } }),
  });
  if (deleted) await templates.reload();
}
</script>

<template>
  <PageHeader :title="t('templates')" :subtitle="t('templatesAbout')">
    <el-button :icon="Upload" @click="$router.push('/schedule')">{{ t('importTitle') }}</el-button>
    <el-button type="primary" :icon="Plus" @click="dialog?.open()">{{ t('addTemplate') }}</el-button>
  </PageHeader>
  <PagedTable :pages="templates" :empty-text="t('noTemplates')">
    <el-table-column prop="name" :label="common('name')" min-width="160" />
    <ItemColumn v-slot="{ row }" :of="templates" :label="t('span')" min-width="160">{{ t(row.span) }}</ItemColumn>
    <el-table-column :label="t('prices')" :formatter="pricesOf" min-width="180" />
    <ItemColumn v-slot="{ row }" :of="templates" align="right" width="130">
      <el-button link type="primary" @click="dialog?.open(row)">{{ common('edit') }}</el-button>
      <el-button link type="danger" @click="remove(row)">{{ t('delete') }}</el-button>
    </ItemColumn>
  </PagedTable>
  <TemplateDialog ref="dialog" @done="templates.reload()" />
</template>
