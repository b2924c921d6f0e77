<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue';
import { api, formatFen, nowMs, say, useLoad, usePages, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { common, ItemColumn, PagedTable, PageHeader, wholeList } from '@/shared';
import CouponDialog from './CouponDialog.vue';
import { t } from './messages';

type Coupon = Schemas['Coupon'];

const pages = usePages((after) => api.get('/api/admin/coupons', { params: { query: { after } } }));
const shows = useLoad(() => api.get('/api/admin/shows', { params: { query: wholeList } }));
const editing = ref(false);
const edited = ref<Coupon>();

function edit(coupon?: Coupon): void {
  edited.value = coupon;
  editing.value = true;
}

function showOf({ showId }: Coupon): string {
  const show = shows.data?.items.find(({ id }) => id === showId);
  return showId ? (show ? say(show.title) : '') : t('everyShow');
}

function standingOf({ paused, endsAt, uses, maxUses }: Coupon): 'paused' | 'ended' | 'usedUp' | 'active' {
  if (endsAt && Date.parse(endsAt) <= nowMs()) return 'ended';
  if (paused) return 'paused';
  return uses >= maxUses ? 'usedUp' : 'active';
}
</script>

<template>
  <PageHeader :title="t('title')" :subtitle="t('subtitle')">
    <el-button type="primary" :icon="Plus" @click="edit()">{{ t('add') }}</el-button>
  </PageHeader>
  <PagedTable :pages="pages" :empty-text="t('none')">
    <el-table-column prop="code" :label="t('code')" min-width="140" />
    <ItemColumn v-slot="{ row }" :of="pages" :label="t('discount')" min-width="110">
      {{ t('off', { amount: row.kind === 'fixed' ? formatFen(row.value) : `${row.value}%` }) }}
    </ItemColumn>
    <ItemColumn v-slot="{ row }" :of="pages" :label="t('show')" min-width="160">{{ showOf(row) }}</ItemColumn>
    <ItemColumn v-slot="{ row }" :of="pages" :label="t('uses')" min-width="110"
      >{{ row.uses }} / {{ row.maxUses }}</ItemColumn
    >
    <ItemColumn v-slot="{ row }" :of="pages" :label="t('status')" min-width="100">
      <el-tag :type="standingOf(row) === 'active' ? 'success' : 'info'" disable-transitions>{{
        t(standingOf(row))
      }}</el-tag>
    </ItemColumn>
    <ItemColumn v-slot="{ row }" :of="pages" align="right" width="90">
      <el-button link type="primary" @click="edit(row)">{{ common('edit') }}</el-button>
    </ItemColumn>
  </PagedTable>
  <CouponDialog
    v-if="editing"
    v-model="editing"
    :coupon="edited"
    :shows="shows.data?.items ?? []"
    @done="pages.reload()"
  />
</template>
