<script setup lang="ts">
import { api, formatInstant, type Schemas, type usePages } from '@frontrow/web';
import { PagedTable, useCommand } from '@/shared';
import { t, type App } from './messages';

const { app, pages } = defineProps<{ app: App; pages: ReturnType<typeof usePages<Schemas['DeadLetter']>> }>();

const replay = useCommand(
  async (messageId?: string) => {
    await api.post('/api/admin/apps/{app}/dead-letters/replays', { params: { path: { app } }, body: { messageId } });
    await pages.reload();
  },
  () => t('retrying'),
);
</script>

<template>
  <section :aria-label="t(app)">
    <header class="row spread">
      <h2>{{ t(app) }}</h2>
      <el-button v-if="pages.data" type="primary" :disabled="replay.busy" @click="replay.run()">
        {{ t('retryAll') }}
      </el-button>
    </header>
    <PagedTable :pages="pages">
      <el-table-column :label="t('message')">
        <template #default="{ row }">
          <code>{{ row.message.type }}</code>
          <span class="muted">
            · {{ formatInstant(row.message.createdAt, undefined) }} · {{ t('attempts', { count: row.attempts }) }}
          </span>
          <p>{{ row.lastError }}</p>
          <details>
            <summary class="muted">{{ t('details') }}</summary>
            <pre>{{ JSON.stringify({ handler: row.handler, ...row.message }, null, 2) }}</pre>
          </details>
        </template>
      </el-table-column>
      <el-table-column width="104" align="right">
        <template #default="{ row }">
          <el-button :disabled="replay.busy" @click="replay.run(row.message.id)">{{ t('retry') }}</el-button>
        </template>
      </el-table-column>
    </PagedTable>
  </section>
</template>

<style scoped>
header {
  margin-bottom: 10px;
}

h2,
p {
  margin: 2px 0;
}

code {
  font-weight: 600;
}

summary {
  cursor: pointer;
}

pre {
  margin: 4px 0 0;
  font-size: 12px;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
