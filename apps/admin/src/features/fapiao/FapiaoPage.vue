<script setup lang="ts">
import { api, formatFen, formatInstant, say, usePages, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { confirmAction, ItemColumn, PagedTable, PageHeader } from '@/shared';
import ExportButton from '../exports/ExportButton.vue';
import ImportCard from './ImportCard.vue';
import { t } from './messages';

const statuses = ['requested', 'issued', 'to_reverse', 'reversed'] as const;
const status = ref<(typeof statuses)[number]>('requested');
const pages = usePages(
  (after) => api.get('/api/admin/fapiao', { params: { query: { after, status: status.value } } }),
  status,
);

async function markReversed({ id: fapiaoId, number }: Schemas['Fapiao']): Promise<void> {
  await confirmAction({
    title: t('markReversed'),
    message: t('reversedMessage', { number: number ?? '' }),
    run: () => api.put('/api/admin/fapiao/{fapiaoId}/reversal', { params: { path: { fapiaoId } } }),
  });
  await pages.reload();
}
</script>

<template>
  <PageHeader :title="t('title')" :subtitle="t('subtitle')" />
  <div class="stack">
    <div class="row spread">
      <el-radio-group v-model="status" :aria-label="t('title')">
        <el-radio-button v-for="each in statuses" :key="each" :value="each">{{ t(each) }}</el-radio-button>
      </el-radio-group>
      <div>
        <ExportButton
          :key="status"
          :name="`fapiao-${status}`"
          :start="(choice) => api.post('/api/admin/fapiao/exports', { body: { ...choice, status } })"
        />
      </div>
    </div>
    <PagedTable :pages="pages" :empty-text="t('none')">
      <ItemColumn v-slot="{ row }" :of="pages" :label="t('requestedAt')" min-width="170">
        {{ formatInstant(row.requestedAt, undefined) }}
      </ItemColumn>
      <ItemColumn v-slot="{ row }" :of="pages" :label="t('show')" min-width="140">{{ say(row.showTitle) }}</ItemColumn>
      <el-table-column prop="orderId" :label="t('order')" min-width="230" />
      <ItemColumn v-slot="{ row }" :of="pages" :label="t('amount')" align="right" min-width="110">
        {{ formatFen(row.amountFen, true) }}
      </ItemColumn>
      <el-table-column v-if="status !== 'requested'" prop="number" :label="t('number')" min-width="210" />
      <ItemColumn v-if="status === 'to_reverse'" v-slot="{ row }" :of="pages" align="right" width="160">
        <el-button link type="primary" @click="markReversed(row)">{{ t('markReversed') }}</el-button>
      </ItemColumn>
    </PagedTable>
    <ImportCard @imported="pages.reload()" />
  </div>
</template>
