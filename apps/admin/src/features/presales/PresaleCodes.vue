<script setup lang="ts">
import { api, isRefusal, say, useLoad, usePolling, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { AsyncState, confirmAction, DownloadButton, FieldGuard, FormDialog } from '@/shared';
import { t } from './messages';

const { saleId, presale } = defineProps<{ saleId: string; presale: Schemas['Presale'] }>();
const base = '/api/admin/sales/{saleId}/presales/{presaleId}';
const params = { path: { saleId, presaleId: presale.id } };
const codes = useLoad(() => api.get(`${base}/codes`, { params }));
// A presale that was just saved takes a moment to reach the service that keeps its codes.
usePolling(codes.reload, () => (codes.data ? 10_000 : 1000));

const generating = ref(false);
const batch = ref({ count: 100 });
const generate = (): Promise<unknown> => api.post(`${base}/codes`, { params, body: batch.value });
const download = (): Promise<Blob> => api.get(`${base}/codes.csv`, { params, parseAs: 'blob' });

const sharing = ref(false);
const shared = ref({ code: '', mostUses: 1000 });
const addShared = (): Promise<unknown> => api.post(`${base}/shared-codes`, { params, body: shared.value });

async function withdraw(code: string): Promise<void> {
  await confirmAction({
    title: t('withdrawTitle', { code }),
    message: t('withdrawMessage'),
    confirmLabel: t('withdraw'),
    danger: true,
    run: () => api.delete(`${base}/shared-codes/{code}`, { params: { path: { ...params.path, code } } }),
  });
  await codes.reload();
}
</script>

<template>
  <el-skeleton v-if="!codes.data && isRefusal(codes.error, 'NOT_FOUND')" :rows="1" animated />
  <AsyncState v-else v-slot="{ data }" :load="codes">
    <div class="row spread">
      <span>{{ t('singleUse', { count: data.singleUse, used: data.singleUseRedeemed }) }}</span>
      <div class="row">
        <DownloadButton v-if="data.singleUse > 0" :read="download" :file-name="`${say(presale.name)}.csv`">{{
          t('download')
        }}</DownloadButton>
        <el-button @click="generating = true">{{ t('generate') }}</el-button>
        <el-button @click="sharing = true">{{ t('addShared') }}</el-button>
      </div>
    </div>
    <div v-for="{ code, uses, mostUses } in data.shared" :key="code" class="row">
      <strong>{{ code }}</strong>
      <span class="muted">{{ t('uses', { uses, most: mostUses }) }}</span>
      <el-button link type="danger" @click="withdraw(code)">{{ t('withdraw') }}</el-button>
    </div>
  </AsyncState>
  <FormDialog
    v-model="generating"
    :title="t('generate')"
    :submit="generate"
    :submit-label="t('generate')"
    @done="codes.reload()"
  >
    <el-form-item :label="t('howMany')">
      <el-input-number v-model="batch.count" :min="1" :max="50_000" :precision="0" value-on-clear="min" />
    </el-form-item>
  </FormDialog>
  <FormDialog v-model="sharing" :title="t('addShared')" :submit="addShared" @done="codes.reload()">
    <el-form-item :label="t('sharedCode')">
      <el-input v-model.trim="shared.code" required maxlength="24" />
      <FieldGuard :fault="!/^[a-z0-9]{6,24}$/i.test(shared.code) && t('codeFormat')" />
    </el-form-item>
    <el-form-item :label="t('mostUses')">
      <el-input-number v-model="shared.mostUses" :min="2" :max="10_000_000" :precision="0" value-on-clear="min" />
    </el-form-item>
  </FormDialog>
</template>
