<script setup lang="ts">
import { Plus, Upload } from '@element-plus/icons-vue';
import { api, formatInstant, say, usePages } from '@frontrow/web';
import { DateTime } from 'luxon';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { useRoute } from 'vue-router';
import { ItemColumn, PagedTable, PageHeader, useStaff } from '@/shared';
import SaleDialog from '../sales/SaleDialog.vue';
import { t } from './messages';
import PublishDialog from './PublishDialog.vue';
import type { Show } from './show-tab';
import { standingOfShow } from './standing';
import StatusTag from './StatusTag.vue';

const filters = {
  upcoming: { when: 'upcoming' },
  drafts: { when: 'upcoming', status: 'draft' },
  past: { when: 'past' },
} as const;

const route = useRoute();
const mayEdit = useStaff().can('operator');
const filter = computed(() => (['drafts', 'past'] as const).find((name) => name === route.query.list) ?? 'upcoming');
const shows = usePages(
  (after) => api.get('/api/admin/shows', { params: { query: { ...filters[filter.value], after } } }),
  filter,
);
const saleDialog = useTemplateRef('saleDialog');
const publishDialog = useTemplateRef('publishDialog');

const selectedIds = ref<string[]>([]);
watch(filter, () => (selectedIds.value = []));
const isUnsold = ({ saleId, status }: Show): boolean => filter.value !== 'past' && !saleId && status !== 'cancelled';
const unsold = computed(() => shows.data?.items.filter(isUnsold) ?? []);
const selected = computed(() => unsold.value.filter(({ id }) => selectedIds.value.includes(id)));
const pathOf = ({ id }: Show): string => `/shows/${id}`;

function selectWeek(): void {
  const weeks = unsold.value.map(({ doorsAt, timeZone }) =>
    DateTime.fromISO(doorsAt, { zone: timeZone }).toFormat('kkkk WW'),
  );
  selectedIds.value = unsold.value.filter((_, index) => weeks[index] === weeks[0]).map(({ id }) => id);
}
</script>

<template>
  <PageHeader :title="t('shows')" :subtitle="t('about')">
    <template v-if="mayEdit">
      <el-button :icon="Upload" @click="$router.push('/schedule')">{{ t('importSchedule') }}</el-button>
      <el-button type="primary" :icon="Plus" @click="$router.push('/shows/new')">{{ t('add') }}</el-button>
    </template>
  </PageHeader>
  <div class="stack">
    <div class="row spread">
      <el-radio-group :model-value="filter" @change="$router.replace({ query: { list: String($event) } })">
        <el-radio-button v-for="(_, name) in filters" :key="name" :value="name" :label="t(name)" />
      </el-radio-group>
      <div v-if="selected.length > 0" class="row">
        <span class="muted">{{ t('selected', { count: selected.length }) }}</span>
        <el-button @click="publishDialog?.open(selected)">{{ t('publishSelected') }}</el-button>
        <el-button type="primary" @click="saleDialog?.open(selected)">{{ t('sellSelected') }}</el-button>
      </div>
      <el-button v-else-if="mayEdit && unsold.length > 1" text type="primary" @click="selectWeek">{{
        t('selectWeek')
      }}</el-button>
    </div>
    <PagedTable :pages="shows" :empty-text="t('none')" :row-link="pathOf">
      <ItemColumn v-slot="{ row }" :of="shows" :label="t('show')" min-width="210">
        <div class="show">
          <el-checkbox-group v-if="mayEdit && unsold.length > 0" v-model="selectedIds">
            <el-checkbox :value="row.id" :disabled="!isUnsold(row)" :aria-label="say(row.title)" />
          </el-checkbox-group>
          <div>
            <RouterLink :to="pathOf(row)">{{ say(row.title) }}</RouterLink>
            <p class="hint">
              {{ formatInstant(row.doorsAt, row.timeZone, filter === 'past' ? 'dateTime' : 'dayTime') }}
            </p>
          </div>
        </div>
      </ItemColumn>
      <ItemColumn v-slot="{ row }" :of="shows" :label="t('status')" min-width="150"
        ><StatusTag :standing="standingOfShow(row)"
      /></ItemColumn>
      <ItemColumn v-slot="{ row }" :of="shows" :label="t('tournament')" min-width="150">{{
        say(row.tournamentName)
      }}</ItemColumn>
      <ItemColumn v-slot="{ row }" :of="shows" :label="t('venue')" min-width="150">{{ say(row.venueName) }}</ItemColumn>
    </PagedTable>
  </div>
  <SaleDialog ref="saleDialog" @done="$router.push(`/sales/${$event.id}`)" />
  <PublishDialog ref="publishDialog" @done="shows.reload()" />
</template>

<style scoped>
.show {
  display: flex;
  align-items: center;
  gap: 12px;
}
</style>
