<script setup lang="ts">
import { api, useLoad, type Schemas } from '@frontrow/web';
import { ref, shallowRef } from 'vue';
import { AsyncState, PageHeader } from '@/shared';
import { t } from './messages';
import WebhookCard from './WebhookCard.vue';
import WebhookDialog from './WebhookDialog.vue';

const webhooks = useLoad(() => api.get('/api/admin/webhooks'));
const editing = shallowRef<Schemas['Webhook'] | 'new'>();
const secret = ref<string>();

function saved(newSecret?: string): void {
  secret.value = newSecret;
  void webhooks.reload();
}
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('title')" :subtitle="t('subtitle')">
      <el-button type="primary" @click="editing = 'new'">{{ t('add') }}</el-button>
    </PageHeader>
    <AsyncState v-slot="{ data }" :load="webhooks" :empty="({ items }) => items.length === 0" :empty-text="t('empty')">
      <WebhookCard
        v-for="webhook in data.items"
        :key="webhook.id"
        :webhook="webhook"
        @edit="editing = webhook"
        @deleted="webhooks.reload()"
      />
    </AsyncState>
    <WebhookDialog
      v-if="editing"
      :webhook="editing === 'new' ? undefined : editing"
      @close="editing = undefined"
      @done="saved"
    />
    <el-dialog
      :model-value="!!secret"
      :title="t('secret')"
      :width="560"
      :show-close="false"
      :close-on-click-modal="false"
      :close-on-press-escape="false"
    >
      <div class="stack">
        <p>{{ t('secretHint') }}</p>
        <code>{{ secret }}</code>
        <el-button type="primary" @click="secret = undefined">{{ t('secretSaved') }}</el-button>
      </div>
    </el-dialog>
  </div>
</template>

<style scoped>
code {
  padding: 12px;
  border-radius: 8px;
  background: var(--page);
  overflow-wrap: anywhere;
  user-select: all;
}
</style>
