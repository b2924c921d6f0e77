<script setup lang="ts">
import { ref } from 'vue';
import { PageHeader } from '@/shared';
import DispatchTable from './DispatchTable.vue';
import { t } from './messages';
import SmsBudgetCard from './SmsBudgetCard.vue';
import TemplateTable from './TemplateTable.vue';

const tab = ref('log');
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('title')" :subtitle="t('subtitle')" />
    <SmsBudgetCard />
    <el-tabs v-model="tab">
      <el-tab-pane name="log" :label="t('log')"><DispatchTable /></el-tab-pane>
      <el-tab-pane name="templates" :label="t('templates')" lazy><TemplateTable /></el-tab-pane>
    </el-tabs>
  </div>
</template>
