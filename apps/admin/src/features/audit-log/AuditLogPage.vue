<script setup lang="ts">
import { api, formatInstant, say, useLoad, usePages, type Schemas } from '@frontrow/web';
import { DateTime } from 'luxon';
import { computed, reactive } from 'vue';
import { PagedTable, PageHeader } from '@/shared';
import { actions } from './actions';
import { t } from './messages';
import { readSubjectNames } from './subject-names';
import SubjectChip from './SubjectChip.vue';

type Entry = Schemas['AuditEntry'];

const filter = reactive({ actorId: '', action: '', subjectId: '', from: '', until: '', unmasking: false });
const startOf = (day: string, days: number): string | undefined =>
  DateTime.fromISO(day).plus({ days }).toISO() ?? undefined;

const query = computed(() => ({
  actorId: filter.actorId || undefined,
  action: filter.action || undefined,
  subjectId: filter.subjectId.trim() || undefined,
  kind: filter.unmasking ? ('unmasking' as const) : undefined,
  from: startOf(filter.from ?? '', 0),
  until: startOf(filter.until ?? '', 1),
}));
const entries = usePages(
  (after) => api.get('/api/admin/audit-log', { params: { query: { ...query.value, after } } }),
  query,
);

const actors = useLoad(async () => {
  const params = { query: { limit: 1000 } };
  const pages = await Promise.all([
    api.get('/api/admin/staff', { params }),
    api.get('/api/admin/api-keys', { params }),
  ]);
  return pages.flatMap(({ items }) => items.map(({ id, name }) => ({ value: id, label: name })));
});
const nameOf = useLoad(readSubjectNames);
const actionOptions = computed(() =>
  Object.entries(actions).map(([value, [zh, en]]) => ({ value, label: say({ zh, en }) })),
);

function describe({ action, summary }: Entry): string {
  return actionOptions.value.find(({ value }) => value === action)?.label ?? summary;
}
</script>

<template>
  <PageHeader :title="t('log')" :subtitle="t('hint')">
    <el-checkbox v-model="filter.unmasking">{{ t('unmaskingOnly') }}</el-checkbox>
  </PageHeader>
  <div class="filters">
    <el-select
      v-model="filter.actorId"
      clearable
      filterable
      :options="actors.data"
      :placeholder="t('who')"
      :aria-label="t('who')"
    />
    <el-select
      v-model="filter.action"
      clearable
      filterable
      :options="actionOptions"
      :placeholder="t('what')"
      :aria-label="t('what')"
    />
    <el-date-picker v-model="filter.from" value-format="YYYY-MM-DD" :placeholder="t('from')" :aria-label="t('from')" />
    <el-date-picker
      v-model="filter.until"
      value-format="YYYY-MM-DD"
      :placeholder="t('until')"
      :aria-label="t('until')"
    />
    <el-input
      v-model="filter.subjectId"
      clearable
      maxlength="64"
      :placeholder="t('subjectId')"
      :aria-label="t('subjectId')"
    />
  </div>
  <PagedTable :pages="entries" :empty-text="t('none')" row-key="id">
    <el-table-column v-slot="{ row }" type="expand" width="36">
      <dl>
        <template v-for="(value, name) in { ...row.facts, [t('trace')]: row.traceId }" :key="name">
          <dt class="muted">{{ name }}</dt>
          <dd>{{ [value].flat().join(', ') }}</dd>
        </template>
      </dl>
    </el-table-column>
    <el-table-column v-slot="{ row }" :label="t('what')" min-width="180">
      {{ describe(row as Entry) }}
      <el-tag v-if="row.kind === 'unmasking'" size="small" type="warning">{{ t('unmasking') }}</el-tag>
      <el-tag v-if="row.outcome === 'unknown'" size="small" type="danger">{{ t('unknown') }}</el-tag>
    </el-table-column>
    <el-table-column
      :label="t('who')"
      min-width="160"
      :formatter="({ actorName, actorKind }) => actorName ?? t(actorKind)"
    />
    <el-table-column :label="t('when')" width="190" :formatter="({ at }) => formatInstant(at, undefined, 'exact')" />
    <el-table-column v-slot="{ row }" :label="t('subjects')" min-width="280">
      <div class="row">
        <SubjectChip
          v-for="subject in row.subjects"
          :key="subject.id"
          :subject="subject"
          :siblings="row.subjects"
          :name="nameOf.data?.(subject.id) ?? actors.data?.find(({ value }) => value === subject.id)?.label"
          @history="filter.subjectId = subject.id"
        />
      </div>
    </el-table-column>
  </PagedTable>
</template>

<style scoped>
.filters {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
  gap: 10px;
  margin-bottom: 16px;
}

.filters :deep(.el-date-editor) {
  width: 100%;
}

dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 2px 16px;
  margin: 0 min(48px, 3vw);
  font-size: 13px;
}

dd {
  margin: 0;
  overflow-wrap: anywhere;
}
</style>
