<script setup lang="ts">
import { api, locale, useLoad, usePolling } from '@frontrow/web';
import { watch } from 'vue';
import { AsyncState, useCommand } from '@/shared';
import { refreshAlerts } from '../alerts/alerts';
import FigureList from '../FigureList.vue';
import { formatTime } from '../format';
import { t } from './messages';

const pass = useLoad(() => api.get('/api/admin/nightly-pass'));
const run = useCommand(() => api.post('/api/admin/nightly-pass').then(pass.reload));
usePolling(() => pass.data?.pending && pass.reload(), 1500);
watch(() => pass.data?.last?.finishedAt, refreshAlerts);
</script>

<template>
  <section class="card stack">
    <div class="row spread">
      <div>
        <strong>{{ t('nightly') }}</strong>
        <p class="hint">{{ t('nightlyHint') }}</p>
      </div>
      <el-button :loading="run.busy || pass.data?.pending" @click="run.run()">{{ t('runNow') }}</el-button>
    </div>
    <AsyncState v-slot="{ data: { last } }" :load="pass">
      <span v-if="!last" class="muted">{{ t('neverRun') }}</span>
      <FigureList
        v-else
        :figures="[
          [t('finished'), formatTime(last.finishedAt)],
          [t('ordersChecked'), last.ordersChecked.toLocaleString(locale)],
          [t('repaired'), String(last.repaired)],
          [t('remaining'), String(last.remaining)],
        ]"
      />
      <el-alert v-if="last && !last.complete" type="warning" :closable="false" :title="t('incomplete')" />
    </AsyncState>
  </section>
</template>
