<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue';
import { api, formatInstant, nowMs, usePages, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { common, confirmAction, FormDialog, grantName, GrantsInput, PagedTable, PageHeader } from '@/shared';
import { t } from './messages';

type Key = Schemas['ApiKey'];

const offered: Key['scopes'] = ['gate', 'scores', 'operator', 'finance', 'support'];
const blank = (): Schemas['NewApiKey'] => ({ name: '', scopes: [], readOnly: false, validForDays: 365 });

const keys = usePages((after) => api.get('/api/admin/api-keys', { params: { query: { after } } }));
const [issuing, form, issued] = [ref(false), ref(blank()), ref<Schemas['IssuedApiKey']>()];

async function issue(): Promise<void> {
  issued.value = await api.post('/api/admin/api-keys', { body: form.value });
  await keys.reload();
}

async function revoke({ id: apiKeyId, name }: Key): Promise<void> {
  const run = (): Promise<unknown> =>
    api.post('/api/admin/api-keys/{apiKeyId}/revoke', { params: { path: { apiKeyId } } });
  const title = `${t('revoke')} · ${name}`;
  if (await confirmAction({ title, message: t('revokeWarning'), confirmLabel: t('revoke'), danger: true, run }))
    await keys.reload();
}

function rightsOf({ scopes, readOnly }: Key): string {
  return [...scopes.map((scope) => grantName(scope)), ...(readOnly ? [t('readOnly')] : [])].join(' · ');
}
</script>

<template>
  <PageHeader :title="t('keys')" :subtitle="t('hint')">
    <el-button type="primary" :icon="Plus" @click="[form, issuing] = [blank(), true]">{{ t('issue') }}</el-button>
  </PageHeader>
  <section v-if="issued" class="card stack issued">
    <el-alert type="success" :closable="false" :title="issued.name" :description="t('shownOnce')" />
    <el-input
      :model-value="issued.token"
      type="textarea"
      readonly
      autosize
      :aria-label="t('token')"
      @focus="($event.target as HTMLTextAreaElement).select()"
    />
    <div>
      <el-button @click="issued = undefined">{{ t('copied') }}</el-button>
    </div>
  </section>
  <PagedTable :pages="keys" :empty-text="t('none')">
    <el-table-column prop="name" :label="common('name')" min-width="130" />
    <el-table-column :label="t('scopes')" min-width="130" :formatter="(key) => rightsOf(key as Key)" />
    <el-table-column
      :label="t('expires')"
      width="140"
      :formatter="({ expiresAt }) => formatInstant(expiresAt, undefined, 'date')"
    />
    <el-table-column v-slot="{ row }" width="100" align="right" fixed="right">
      <el-tag v-if="row.revokedAt" type="info">{{ t('revoked') }}</el-tag>
      <el-tag v-else-if="Date.parse(row.expiresAt) < nowMs()" type="info">{{ t('expired') }}</el-tag>
      <el-button v-else link type="danger" @click="revoke(row as Key)">{{ t('revoke') }}</el-button>
    </el-table-column>
  </PagedTable>
  <FormDialog v-model="issuing" :title="t('issue')" :submit="issue" :disabled="form.scopes.length === 0">
    <div class="fields">
      <el-form-item :label="common('name')"
        ><el-input v-model="form.name" required pattern=".*\S.*" maxlength="60"
      /></el-form-item>
      <el-form-item :label="t('days')">
        <el-input-number v-model="form.validForDays" :min="1" :max="730" :precision="0" :value-on-clear="365" />
      </el-form-item>
    </div>
    <el-form-item :label="t('scopes')"><GrantsInput v-model="form.scopes" :offered="offered" /></el-form-item>
    <el-switch v-model="form.readOnly" :active-text="t('readOnly')" :aria-label="t('readOnly')" />
  </FormDialog>
</template>

<style scoped>
.issued {
  margin-bottom: 16px;
}
</style>
