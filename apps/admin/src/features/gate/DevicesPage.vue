<script setup lang="ts">
import { api, formatInstant, usePages, usePolling, type Schemas } from '@frontrow/web';
import { computed, ref } from 'vue';
import { common, confirmAction, FormDialog, PagedTable, PageHeader } from '@/shared';
import { t } from './messages';
import QrImage from './QrImage.vue';

const tones = { waiting: 'warning', expired: 'info', paired: 'success', revoked: 'info' } as const;
const address = `${location.host}/gate`;

const devices = usePages((after) => api.get('/api/admin/devices', { params: { query: { after, limit: 500 } } }));
usePolling(devices.reload, 3000);

const adding = ref(false);
const name = ref('');
const offer = ref<Schemas['PairingOffer']>();
/** The code leaves the screen by itself once it has been used. */
const offering = computed(() =>
  devices.data?.items.some(({ id, state }) => id === offer.value?.deviceId && state === 'waiting'),
);

async function add(): Promise<void> {
  offer.value = await api.post('/api/admin/devices', { body: { name: name.value } });
  name.value = '';
  await devices.reload();
}

async function revoke({ id: deviceId, name }: Schemas['Device']): Promise<void> {
  await confirmAction({
    title: t('revokeTitle', { name }),
    message: t('revokeMessage'),
    confirmLabel: t('revoke'),
    danger: true,
    run: () => api.delete('/api/admin/devices/{deviceId}', { params: { path: { deviceId } } }),
  });
  await devices.reload();
}
</script>

<template>
  <PageHeader :title="t('devices')" :subtitle="t('devicesHint')">
    <el-button tag="a" href="/gate/" target="_blank">{{ t('openScanner') }}</el-button>
    <el-button type="primary" @click="adding = true">{{ t('addDevice') }}</el-button>
  </PageHeader>

  <PagedTable :pages="devices" :empty-text="t('noDevices')">
    <el-table-column prop="name" :label="common('name')" min-width="110" />
    <el-table-column v-slot="{ row }" :label="t('state')" min-width="120">
      <el-tag v-if="row.state" :type="tones[row.state as keyof typeof tones]" disable-transitions>{{
        t(row.state)
      }}</el-tag>
    </el-table-column>
    <el-table-column v-slot="{ row }" :label="t('seenAt')" min-width="150">
      {{ row.seenAt ? formatInstant(row.seenAt, undefined, 'dayTime') : '–' }}
    </el-table-column>
    <el-table-column v-slot="{ row }" width="90" align="right" fixed="right">
      <el-button
        v-if="['waiting', 'paired'].includes(row.state)"
        link
        type="danger"
        @click="revoke(row as Schemas['Device'])"
      >
        {{ t('revoke') }}
      </el-button>
    </el-table-column>
  </PagedTable>

  <FormDialog v-model="adding" :title="t('addDevice')" :submit="add" :width="420">
    <el-form-item :label="common('name')">
      <el-input v-model="name" required maxlength="60" :placeholder="t('nameExample')" />
    </el-form-item>
  </FormDialog>

  <el-dialog
    :model-value="offering"
    :title="t('pairTitle')"
    width="420"
    :close-on-click-modal="false"
    @close="offer = undefined"
  >
    <div v-if="offer" class="offer">
      <QrImage :text="offer.url" :label="t('pairingCode')" width="240" />
      <p class="code">{{ offer.code.slice(0, 5) }}-{{ offer.code.slice(5) }}</p>
      <p class="muted">{{ t('pairHint', { address, time: formatInstant(offer.expiresAt, undefined, 'time') }) }}</p>
    </div>
  </el-dialog>
</template>

<style scoped>
.offer {
  text-align: center;
}

.code {
  margin: 0;
  font:
    600 28px ui-monospace,
    monospace;
  letter-spacing: 0.1em;
}
</style>
