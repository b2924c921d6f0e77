<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue';
import { api, say, usePages } from '@frontrow/web';
import { useTemplateRef } from 'vue';
import { common, ItemColumn, PagedTable, PageHeader } from '@/shared';
import { t } from './messages';
import TournamentDialog from './TournamentDialog.vue';

const tournaments = usePages((after) => api.get('/api/admin/tournaments', { params: { query: { after } } }));
const dialog = useTemplateRef('dialog');
const pathOf = ({ id }: { id: string }): string => `/tournaments/${id}`;
</script>

<template>
  <PageHeader :title="t('tournaments')" :subtitle="t('about')">
    <el-button type="primary" :icon="Plus" @click="dialog?.open()">{{ t('add') }}</el-button>
  </PageHeader>
  <PagedTable :pages="tournaments" :empty-text="t('none')" :row-link="pathOf">
    <ItemColumn v-slot="{ row }" :of="tournaments" :label="common('name')">
      <RouterLink :to="pathOf(row)">{{ say(row.name) }}</RouterLink>
    </ItemColumn>
    <el-table-column prop="game" :label="t('game')" />
  </PagedTable>
  <TournamentDialog ref="dialog" @done="$router.push(pathOf($event))" />
</template>
