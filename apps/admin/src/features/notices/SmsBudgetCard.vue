<script setup lang="ts">
import { api, useLoad, usePolling, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { AsyncState, FormDialog, useCommand, useStaff } from '@/shared';
import { t } from './messages';

const staff = useStaff();
const usage = useLoad(() => api.get('/api/admin/sms-usage'));
usePolling(usage.reload, 3000);

const editing = ref(false);
const changes = ref({ smsPerDay: 0, smsPercentForCodes: 0 });
const edit = useCommand(async () => {
  const { smsPerDay, smsPercentForCodes } = await api.get('/api/admin/settings');
  changes.value = { smsPerDay, smsPercentForCodes };
  editing.value = true;
});
const save = (): Promise<unknown> => api.put('/api/admin/settings', { body: { changes: changes.value } });

function leftForNotices({ budget, keptForCodes, codes, notices }: Schemas['SmsUsage']): number {
  return Math.max(budget - Math.max(keptForCodes, codes) - notices, 0);
}

function percentSpent({ budget, codes, notices }: Schemas['SmsUsage']): number {
  return codes + notices >= budget ? 100 : (100 * (codes + notices)) / budget;
}
</script>

<template>
  <section class="card stack">
    <div class="row spread">
      <h2>{{ t('budget') }}</h2>
      <el-button v-if="staff.can('operator')" :loading="edit.busy" @click="edit.run()">{{
        t('changeBudget')
      }}</el-button>
    </div>
    <AsyncState v-slot="{ data }" :load="usage">
      <el-progress :percentage="percentSpent(data)" :show-text="false" :stroke-width="10" :aria-label="t('budget')" />
      <div class="row">
        <strong>{{ t('spent', { spent: data.codes + data.notices, budget: data.budget }) }}</strong>
        <span class="muted">{{ t('codesSpent', { codes: data.codes, kept: data.keptForCodes }) }}</span>
        <span class="muted">{{ t('noticesSpent', { notices: data.notices, left: leftForNotices(data) }) }}</span>
      </div>
      <el-alert v-if="leftForNotices(data) === 0" type="warning" :title="t('exhausted')" :closable="false" show-icon />
    </AsyncState>
    <FormDialog v-model="editing" :title="t('changeBudget')" :submit="save" @done="usage.reload()">
      <div class="fields">
        <el-form-item :label="t('perDay')">
          <el-input-number v-model="changes.smsPerDay" :min="0" :max="100_000_000" :step="1000" :precision="0" />
        </el-form-item>
        <el-form-item :label="t('percentForCodes')">
          <el-input-number v-model="changes.smsPercentForCodes" :min="0" :max="100" :step="5" :precision="0" />
        </el-form-item>
      </div>
    </FormDialog>
  </section>
</template>

<style scoped>
h2 {
  margin: 0;
}
</style>
