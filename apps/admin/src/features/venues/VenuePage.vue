<script setup lang="ts">
import { EditPen, Upload } from '@element-plus/icons-vue';
import { api, formatInstant, say, useLoad, usePages, type Schemas } from '@frontrow/web';
import { ref, shallowRef } from 'vue';
import { AsyncState, common, PagedTable, PageHeader } from '@/shared';
import ColorKey from './ColorKey.vue';
import ImportDialog from './import/ImportDialog.vue';
import { t } from './messages';
import VenueDialog from './VenueDialog.vue';

const { venueId } = defineProps<{ venueId: string }>();

const venue = useLoad(
  () => api.get('/api/admin/venues/{venueId}', { params: { path: { venueId } } }),
  () => venueId,
);
const plans = usePages(
  (after) => api.get('/api/admin/plans', { params: { query: { venueId, after } } }),
  () => venueId,
);
const [editing, importing] = [ref(false), ref(false)];
const replaced = shallowRef<Schemas['Plan']>();

const editorOf = ({ id }: { id: string }): string => `/venues/${venueId}/plans/${id}`;

function startImport(plan?: Schemas['Plan']): void {
  [replaced.value, importing.value] = [plan, true];
}
</script>

<template>
  <AsyncState v-slot="{ data }" :load="venue">
    <PageHeader back="/venues" :title="say(data.name)" :subtitle="`${say(data.address)} · ${data.timeZone}`">
      <el-button @click="editing = true">{{ common('edit') }}</el-button>
      <el-button :icon="Upload" @click="startImport()">{{ t('importPlan') }}</el-button>
      <el-button type="primary" :icon="EditPen" @click="$router.push(editorOf({ id: 'new' }))">{{
        t('buildPlan')
      }}</el-button>
    </PageHeader>
    <PagedTable :pages="plans" :empty-text="t('noPlans')" :row-link="editorOf">
      <el-table-column v-slot="{ row }" :label="t('plan')" min-width="150">
        <RouterLink :to="editorOf(row as Schemas['Plan'])">{{ row.name }}</RouterLink>
      </el-table-column>
      <el-table-column :label="t('seats')" width="90" :formatter="({ seats }) => seats.toLocaleString()" />
      <el-table-column v-slot="{ row }" :label="t('tiers')" min-width="240">
        <ColorKey :entries="row.tiers ?? []" />
      </el-table-column>
      <el-table-column
        :label="t('savedAt')"
        width="180"
        :formatter="({ savedAt }) => formatInstant(savedAt, data.timeZone)"
      />
      <el-table-column v-slot="{ row }" width="120" align="right" fixed="right">
        <el-button link type="primary" @click="startImport(row as Schemas['Plan'])">{{ t('importAgain') }}</el-button>
      </el-table-column>
    </PagedTable>
    <VenueDialog v-model="editing" :venue="data" @done="venue.reload()" />
    <ImportDialog v-model="importing" :venue-id="venueId" :plan="replaced" @done="$router.push(editorOf($event))" />
  </AsyncState>
</template>
