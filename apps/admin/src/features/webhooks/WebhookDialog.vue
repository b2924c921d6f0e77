<script setup lang="ts">
import { api, say, type Schemas } from '@frontrow/web';
import { reactive } from 'vue';
import { common, FormDialog } from '@/shared';
import { eventNames, t } from './messages';

const { webhook } = defineProps<{ webhook?: Schemas['Webhook'] }>();
defineEmits<{ close: []; done: [secret?: string] }>();

const body = reactive<Schemas['WebhookInput']>({
  url: webhook?.url ?? '',
  events: [...(webhook?.events ?? ['tickets.issued'])],
  enabled: webhook?.enabled ?? true,
});

async function save(): Promise<string | undefined> {
  if (!webhook) return (await api.post('/api/admin/webhooks', { body })).secret;
  await api.put('/api/admin/webhooks/{webhookId}', { params: { path: { webhookId: webhook.id } }, body });
  return undefined;
}
</script>

<template>
  <FormDialog
    model-value
    :title="webhook ? common('edit') : t('add')"
    :submit="save"
    :disabled="body.events.length === 0"
    @update:model-value="$emit('close')"
    @done="$emit('done', $event)"
  >
    <el-form-item :label="t('url')">
      <el-input v-model.trim="body.url" type="url" maxlength="1000" placeholder="https://" required />
    </el-form-item>
    <el-form-item :label="t('events')">
      <el-checkbox-group v-model="body.events">
        <el-checkbox v-for="(name, event) in eventNames" :key="event" :value="event">{{ say(name) }}</el-checkbox>
      </el-checkbox-group>
    </el-form-item>
    <el-form-item :label="t('on')"><el-switch v-model="body.enabled" /></el-form-item>
  </FormDialog>
</template>
