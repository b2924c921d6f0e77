<script setup lang="ts">
import { api, formatInstant, say, useLoad } from '@frontrow/web';
import { useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import { AsyncState, confirmAction, PageHeader, PageTabs, useCommand, useStaff } from '@/shared';
import TemplateDialog from '../schedule/TemplateDialog.vue';
import { t } from './messages';
import PublishDialog from './PublishDialog.vue';
import type { Show, ShowTab } from './show-tab';
import { standingOfShow } from './standing';
import StatusTag from './StatusTag.vue';

const { showId } = defineProps<{ showId: string }>();

const tabs = Object.values(import.meta.glob<ShowTab[]>('../*/show-tabs.ts', { eager: true, import: 'tabs' })).flat();
const router = useRouter();
const staff = useStaff();
const load = useLoad(
  () => api.get('/api/admin/shows/{showId}', { params: { path: { showId } } }),
  () => showId,
);
const publishDialog = useTemplateRef('publishDialog');
const templateDialog = useTemplateRef('templateDialog');

/** With its sale if that sells nothing else. A sale of several shows is published from its own page. */
const publishing = useCommand(async (show: Show) => {
  const { saleId } = show;
  const sale = saleId ? await api.get('/api/admin/sales/{saleId}', { params: { path: { saleId } } }) : undefined;
  if (sale && sale.shows.length > 1) await router.push(`/sales/${sale.id}`);
  else publishDialog.value?.open([show], sale?.id);
});

async function discard(): Promise<void> {
  const discarded = await confirmAction({
    title: t('discard'),
    message: t('discardMessage'),
    danger: true,
    run: () => api.post('/api/admin/shows/{showId}/discard', { params: { path: { showId } } }),
  });
  if (discarded) await router.push('/shows');
}
</script>

<template>
  <AsyncState v-slot="{ data: show }" :load="load">
    <PageHeader
      :title="say(show.title)"
      :subtitle="`${formatInstant(show.doorsAt, show.timeZone, 'dayTime')} · ${say(show.venueName)}`"
      back="/shows"
    >
      <template #status><StatusTag :standing="standingOfShow(show)" /></template>
      <el-button v-if="show.status === 'published'" tag="a" :href="`/shows/${show.id}`" target="_blank">{{
        t('viewAsFan')
      }}</el-button>
      <template v-if="staff.can('operator')">
        <el-button @click="templateDialog?.open(show)">{{ t('saveTemplate') }}</el-button>
        <el-button v-if="show.status === 'draft'" @click="discard">{{ t('discard') }}</el-button>
        <el-button
          v-if="show.status === 'draft' || (show.status === 'published' && show.saleId && !show.sale)"
          type="primary"
          :loading="publishing.busy"
          @click="publishing.run(show)"
        >
          {{ t('publish') }}
        </el-button>
      </template>
    </PageHeader>
    <PageTabs :tabs="tabs" :subject="show" :base-path="`/shows/${show.id}`" :show="show" @changed="load.reload()" />
    <PublishDialog ref="publishDialog" @done="load.reload()" />
    <TemplateDialog ref="templateDialog" @done="router.push('/templates')" />
  </AsyncState>
</template>
