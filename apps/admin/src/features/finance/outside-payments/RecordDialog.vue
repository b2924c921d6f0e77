<script setup lang="ts">
import { api, formatInstant, say, useLoad } from '@frontrow/web';
import { reactive } from 'vue';
import { ErrorAlert, FormDialog, MoneyInput, wholeList } from '@/shared';
import { today } from '../format';
import { finance } from '../messages';
import { t } from './messages';

const open = defineModel<boolean>({ required: true });
const form = reactive({ showId: '', payer: '', reference: '', amountFen: null as number | null, receivedOn: today() });
const shows = useLoad(() => api.get('/api/admin/shows', { params: { query: wholeList } }));

function submit(): Promise<unknown> {
  return api.post('/api/admin/outside-payments', { body: { ...form, amountFen: form.amountFen ?? 0 } });
}
</script>

<template>
  <FormDialog v-model="open" :title="t('record')" :submit="submit" :disabled="!form.showId">
    <el-form-item :label="finance('show')">
      <el-select v-model="form.showId" filterable :loading="shows.loading">
        <el-option
          v-for="{ id, title, doorsAt, timeZone } in shows.data?.items"
          :key="id"
          :value="id"
          :label="`${say(title)} · ${formatInstant(doorsAt, timeZone, 'date')}`"
        />
      </el-select>
      <ErrorAlert :error="shows.error" />
    </el-form-item>
    <div class="fields">
      <el-form-item :label="t('payer')"><el-input v-model="form.payer" required maxlength="100" /></el-form-item>
      <el-form-item :label="t('reference')"><el-input v-model="form.reference" required maxlength="64" /></el-form-item>
      <el-form-item :label="finance('amount')"><MoneyInput v-model="form.amountFen" required /></el-form-item>
      <el-form-item :label="t('receivedOn')">
        <el-input v-model="form.receivedOn" type="date" required :max="today()" />
      </el-form-item>
    </div>
  </FormDialog>
</template>
