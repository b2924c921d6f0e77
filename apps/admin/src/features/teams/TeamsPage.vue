<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue';
import { api, say, usePages, type Schemas } from '@frontrow/web';
import { useTemplateRef } from 'vue';
import { common, confirmAction, ItemColumn, PagedTable, PageHeader } from '@/shared';
import { t } from './messages';
import TeamBadge from './TeamBadge.vue';
import TeamDialog from './TeamDialog.vue';

const teams = usePages((after) => api.get('/api/admin/teams', { params: { query: { after } } }));
const dialog = useTemplateRef('dialog');

async function remove({ id: teamId, name }: Schemas['Team']): Promise<void> {
  const deleted = await confirmAction({
    title: t('deleteTitle', { name: say(name) }),
    message: t('deleteMessage'),
    confirmLabel: t('delete'),
    danger: true,
    run: () => api.delete('/api/admin/teams/{teamId}', { params: { path: { teamId } } }),
  });
  if (deleted) await teams.reload();
}
</script>

<template>
  <PageHeader :title="t('teams')" :subtitle="t('about')">
    <el-button type="primary" :icon="Plus" @click="dialog?.open()">{{ t('add') }}</el-button>
  </PageHeader>
  <PagedTable :pages="teams" :empty-text="t('none')">
    <ItemColumn v-slot="{ row }" :of="teams" :label="common('name')" min-width="140"
      ><TeamBadge :team="row"
    /></ItemColumn>
    <el-table-column prop="shortName" :label="t('shortName')" min-width="80" />
    <ItemColumn v-slot="{ row }" :of="teams" align="right" width="130">
      <el-button link type="primary" @click="dialog?.open(row)">{{ common('edit') }}</el-button>
      <el-button link type="danger" @click="remove(row)">{{ t('delete') }}</el-button>
    </ItemColumn>
  </PagedTable>
  <TeamDialog ref="dialog" @done="teams.reload()" />
</template>
