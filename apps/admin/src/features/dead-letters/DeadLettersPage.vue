<script setup lang="ts">
import { CircleCheck, Refresh } from '@element-plus/icons-vue';
import { api, usePages } from '@frontrow/web';
import { computed } from 'vue';
import { EmptyState, PageHeader } from '@/shared';
import DeadLetterList from './DeadLetterList.vue';
import { apps, t } from './messages';

// Each app is asked by itself, so that one that is away does not hide the others' letters.
const lists = apps.map((app) => ({
  app,
  pages: usePages((after) =>
    api.get('/api/admin/apps/{app}/dead-letters', { params: { path: { app }, query: { after } } }),
  ),
}));
const troubled = computed(() => lists.filter(({ pages }) => pages.error || pages.data?.items.length));
const loading = computed(() => lists.some(({ pages }) => pages.loading));

function refresh(): void {
  for (const { pages } of lists) void pages.reload();
}
</script>

<template>
  <PageHeader :title="t('title')" :subtitle="t('subtitle')">
    <el-button :icon="Refresh" :loading="loading" @click="refresh">{{ t('refresh') }}</el-button>
  </PageHeader>
  <div v-if="troubled.length > 0" class="stack">
    <DeadLetterList v-for="list in troubled" :key="list.app" v-bind="list" />
  </div>
  <div v-else class="card">
    <el-skeleton v-if="loading" animated />
    <EmptyState v-else :icon="CircleCheck" :text="t('none')" />
  </div>
</template>
