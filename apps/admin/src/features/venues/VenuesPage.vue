<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue';
import { api, say, usePages } from '@frontrow/web';
import { ref } from 'vue';
import { common, PagedTable, PageHeader } from '@/shared';
import { t } from './messages';
import VenueDialog from './VenueDialog.vue';

const venues = usePages((after) => api.get('/api/admin/venues', { params: { query: { after } } }));
const adding = ref(false);
</script>

<template>
  <PageHeader :title="t('venues')" :subtitle="t('venuesHint')">
    <el-button type="primary" :icon="Plus" @click="adding = true">{{ t('addVenue') }}</el-button>
  </PageHeader>
  <PagedTable :pages="venues" :empty-text="t('noVenues')" :row-link="({ id }) => `/venues/${id}`">
    <el-table-column v-slot="{ row }" :label="common('name')" min-width="160">
      <RouterLink v-if="row.id" :to="`/venues/${row.id}`">{{ say(row.name) }}</RouterLink>
    </el-table-column>
    <el-table-column :label="t('address')" min-width="180" :formatter="({ address }) => say(address)" />
    <el-table-column :label="t('timeZone')" prop="timeZone" min-width="140" />
  </PagedTable>
  <VenueDialog v-model="adding" @done="$router.push(`/venues/${$event.id}`)" />
</template>
