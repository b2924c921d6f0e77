<script setup lang="ts">
import { api, formatInstant, say, usePages, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { PagedTable } from '@/shared';
import { t } from './messages';

type Dispatch = Schemas['Dispatch'];

const { broadcastId } = defineProps<{ broadcastId?: string }>();

const tones = {
  queued: 'warning',
  sending: 'warning',
  sent: 'primary',
  delivered: 'success',
  failed: 'danger',
  skipped: 'info',
} as const;
const filters = ['all', 'queued', 'sent', 'delivered', 'failed', 'skipped'] as const;
const ownReasons = ['unreachable', 'no_template', 'over_budget', 'too_late'] as const;

const filter = ref<(typeof filters)[number]>('all');
const dispatches = usePages((after) => {
  const status = filter.value === 'all' ? undefined : filter.value;
  return api.get('/api/admin/dispatches', { params: { query: { after, broadcastId, status } } });
}, filter);

function recipient({ way, maskedPhone }: Dispatch): string {
  return [way && t(way), maskedPhone].filter(Boolean).join(' · ') || '—';
}

function why({ reason }: Dispatch): string {
  const own = ownReasons.find((code) => code === reason);
  return own ? t(own) : reason ? t('providerSaid', { code: reason }) : '';
}
</script>

<template>
  <div class="stack">
    <el-radio-group v-model="filter" :aria-label="t('status')">
      <el-radio-button v-for="each in filters" :key="each" :value="each">{{ t(each) }}</el-radio-button>
    </el-radio-group>
    <PagedTable :pages="dispatches" :empty-text="t('noDispatches')">
      <el-table-column :label="t('notice')" min-width="170" :formatter="(row: Dispatch) => say(row.title)" />
      <el-table-column :label="t('status')" min-width="110">
        <template #default="{ row }">
          <el-tag :type="tones[(row as Dispatch).status]">{{ t((row as Dispatch).status) }}</el-tag>
        </template>
      </el-table-column>
      <el-table-column :label="t('to')" min-width="170" :formatter="recipient" />
      <el-table-column :label="t('reason')" min-width="200" :formatter="why" />
      <el-table-column
        :label="t('time')"
        min-width="180"
        :formatter="(row: Dispatch) => formatInstant(row.createdAt, undefined)"
      />
    </PagedTable>
  </div>
</template>
