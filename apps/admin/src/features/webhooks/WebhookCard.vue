<script setup lang="ts">
import { api, formatInstant, say, usePages, type Schemas } from '@frontrow/web';
import { ElMessage } from 'element-plus';
import { common, confirmAction, PagedTable, useCommand } from '@/shared';
import { describeAnswer, eventNames, t } from './messages';

type Post = Schemas['WebhookPost'];

const { webhook } = defineProps<{ webhook: Schemas['Webhook'] }>();
const emit = defineEmits<{ edit: []; deleted: [] }>();

const tones = { pending: 'warning', delivered: 'success', failed: 'danger' } as const;
const path = { webhookId: webhook.id };
const posts = usePages((after) =>
  api.get('/api/admin/webhooks/{webhookId}/posts', { params: { path, query: { after, limit: 10 } } }),
);

const test = useCommand(async () => {
  const post = await api.post('/api/admin/webhooks/{webhookId}/test', { params: { path } });
  ElMessage({ type: post.status === 'delivered' ? 'success' : 'error', message: describeAnswer(post) });
  await posts.reload();
});

async function remove(): Promise<void> {
  const run = (): Promise<unknown> => api.delete('/api/admin/webhooks/{webhookId}', { params: { path } });
  const question = { title: t('removeQuestion'), message: t('removeHint'), confirmLabel: t('remove'), danger: true };
  if (await confirmAction({ ...question, run })) emit('deleted');
}

const when = (instant: string | null): string => (instant ? formatInstant(instant, undefined, 'exact') : '');
</script>

<template>
  <section class="card stack">
    <div class="row spread">
      <h2>{{ webhook.url }}</h2>
      <div class="row">
        <el-button :loading="test.busy" @click="test.run()">{{ t('sendTest') }}</el-button>
        <el-button @click="emit('edit')">{{ common('edit') }}</el-button>
        <el-button type="danger" plain @click="remove">{{ t('remove') }}</el-button>
      </div>
    </div>
    <div class="row">
      <el-tag :type="webhook.enabled ? 'success' : 'danger'">{{ t(webhook.enabled ? 'on' : 'off') }}</el-tag>
      <el-tag v-for="event in webhook.events" :key="event" type="info">{{ say(eventNames[event]) }}</el-tag>
    </div>
    <h3>{{ t('log') }}</h3>
    <PagedTable :pages="posts" :empty-text="t('noPosts')">
      <el-table-column type="expand">
        <template #default="{ row }"
          ><code>{{ row.body }}</code></template
        >
      </el-table-column>
      <el-table-column :label="t('event')" prop="type" min-width="140" />
      <el-table-column :label="t('status')" min-width="110">
        <template #default="{ row }"
          ><el-tag :type="tones[(row as Post).status]">{{ t((row as Post).status) }}</el-tag></template
        >
      </el-table-column>
      <el-table-column :label="t('answer')" min-width="170" :formatter="describeAnswer" />
      <el-table-column :label="t('tries')" prop="tries" width="70" />
      <el-table-column :label="t('time')" min-width="190" :formatter="(row: Post) => when(row.createdAt)" />
      <el-table-column :label="t('nextTry')" min-width="190" :formatter="(row: Post) => when(row.nextTryAt)" />
    </PagedTable>
  </section>
</template>

<style scoped>
h2,
h3 {
  margin: 0;
}

h2,
code {
  overflow-wrap: anywhere;
}

code {
  display: block;
  padding: 8px 16px;
}
</style>
