<script setup lang="ts">
import { Plus, Search } from '@element-plus/icons-vue';
import { api, formatInstant, nowMs, usePages } from '@frontrow/web';
import { ref } from 'vue';
import { confirmAction, ItemColumn, PagedTable, PageHeader, useStaff } from '@/shared';
import BlockDialog from './BlockDialog.vue';
import { t } from './messages';
import { nameOf, type Restriction } from './name-of';

const kinds = ['all', 'mark', 'cooling_off', 'block'] as const;
const tones = { mark: 'info', cooling_off: 'primary', block: 'danger' } as const;

const staff = useStaff();
const kind = ref<(typeof kinds)[number]>('all');
const [typed, text] = [ref(''), ref('')];
const [blocking, blockingFrom] = [ref(false), ref<Restriction>()];

const restrictions = usePages(
  (after) =>
    api.post('/api/admin/restriction-searches', {
      body: { after, text: text.value, kind: kind.value === 'all' ? undefined : kind.value },
    }),
  () => [kind.value, text.value],
);

function block(from?: Restriction): void {
  [blockingFrom.value, blocking.value] = [from, true];
}

async function lift(restriction: Restriction): Promise<void> {
  const params = { path: { restrictionId: restriction.id } };
  const lifted = await confirmAction({
    title: `${t('lift')} · ${nameOf(restriction)}`,
    message: `${t(restriction.kind)} · ${t(restriction.reason)}`,
    confirmLabel: t('lift'),
    run: () => api.post('/api/admin/restrictions/{restrictionId}/lift', { params }),
  });
  if (lifted) await restrictions.reload();
}
</script>

<template>
  <PageHeader :title="t('title')" :subtitle="t('hint')">
    <el-button v-if="staff.can('operator')" type="primary" :icon="Plus" @click="block()">{{ t('addBlock') }}</el-button>
  </PageHeader>
  <div class="filters">
    <el-radio-group v-model="kind" :aria-label="t('what')">
      <el-radio-button v-for="each in kinds" :key="each" :value="each">{{ t(each) }}</el-radio-button>
    </el-radio-group>
    <el-input
      v-model="typed"
      clearable
      maxlength="64"
      :prefix-icon="Search"
      :placeholder="t('search')"
      :aria-label="t('search')"
      @change="text = $event"
    />
  </div>
  <PagedTable :pages="restrictions" :empty-text="t('none')">
    <ItemColumn v-slot="{ row }" :of="restrictions" :label="t('who')" min-width="160">
      <strong>{{ nameOf(row) }}</strong>
      <p class="hint">{{ [t(row.subjectKind), row.address].filter(Boolean).join(' · ') }}</p>
    </ItemColumn>
    <ItemColumn v-slot="{ row }" :of="restrictions" :label="t('what')" width="120">
      <el-tag :type="tones[row.kind]">{{ t(row.kind) }}</el-tag>
    </ItemColumn>
    <ItemColumn v-slot="{ row }" :of="restrictions" :label="t('why')" min-width="200">
      {{ t(row.reason) }}
      <p v-if="row.note" class="hint">{{ row.note }}</p>
    </ItemColumn>
    <ItemColumn v-slot="{ row }" :of="restrictions" :label="t('since')" width="175">
      {{ formatInstant(row.createdAt, undefined) }}
    </ItemColumn>
    <ItemColumn v-slot="{ row }" :of="restrictions" :label="t('until')" width="175">
      {{ formatInstant(row.until, undefined) }}
    </ItemColumn>
    <ItemColumn v-slot="{ row }" :of="restrictions" width="125" align="right" fixed="right">
      <el-tag v-if="row.lifted" type="info">{{ t('lifted') }}</el-tag>
      <el-tag v-else-if="Date.parse(row.until) < nowMs()" type="info">{{ t('ended') }}</el-tag>
      <template v-else-if="staff.can('operator')">
        <el-button v-if="row.kind !== 'block'" link type="danger" @click="block(row)">{{ t('block') }}</el-button>
        <el-button link type="primary" @click="lift(row)">{{ t('lift') }}</el-button>
      </template>
    </ItemColumn>
  </PagedTable>
  <BlockDialog v-model="blocking" :from="blockingFrom" @done="restrictions.reload()" />
</template>

<style scoped>
.filters {
  display: flex;
  flex-wrap: wrap;
  gap: 12px;
  margin-bottom: 16px;
}

.filters .el-input {
  max-width: 320px;
}
</style>
