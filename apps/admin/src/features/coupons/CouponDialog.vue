<script setup lang="ts">
import { api, formatInstant, say, type Schemas } from '@frontrow/web';
import { reactive, ref } from 'vue';
import { DateTimeInput, FormDialog, MoneyInput } from '@/shared';
import type { Show } from '../shows/show-tab';
import { t } from './messages';

const { coupon } = defineProps<{ coupon?: Schemas['Coupon']; shows: Show[] }>();
const open = defineModel<boolean>({ required: true });

const { maxUses = 100, maxPerAccount = 1, endsAt = null, paused = false } = coupon ?? {};
const limits = reactive({ maxUses, maxPerAccount, endsAt, paused });
const code = ref('');
const kind = ref<Schemas['Coupon']['kind']>('fixed');
const values = reactive({ fixed: null as number | null, percent: 10 });
const showId = ref<string>();
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

function submit(): Promise<unknown> {
  if (coupon)
    return api.put('/api/admin/coupons/{couponId}', { params: { path: { couponId: coupon.id } }, body: limits });
  const terms = { code: code.value, kind: kind.value, value: values[kind.value] ?? 0, showId: showId.value || null };
  return api.post('/api/admin/coupons', { body: { ...terms, ...limits } });
}
</script>

<template>
  <FormDialog v-model="open" :title="coupon?.code ?? t('add')" :submit="submit">
    <template v-if="!coupon">
      <el-form-item :label="t('code')">
        <el-input v-model.trim="code" required pattern="[0-9A-Za-z]{4,32}" maxlength="32" />
        <p class="hint">{{ t('codeHint') }}</p>
      </el-form-item>
      <div class="fields">
        <el-form-item :label="t('discount')">
          <el-radio-group v-model="kind">
            <el-radio-button value="fixed">{{ t('fixed') }}</el-radio-button>
            <el-radio-button value="percent">{{ t('percent') }}</el-radio-button>
          </el-radio-group>
        </el-form-item>
        <el-form-item :label="t(kind)">
          <MoneyInput v-if="kind === 'fixed'" v-model="values.fixed" required />
          <el-input-number v-else v-model="values.percent" :min="1" :max="100" :precision="0" value-on-clear="min" />
        </el-form-item>
      </div>
      <el-form-item :label="t('show')">
        <el-select v-model="showId" filterable clearable :placeholder="t('everyShow')">
          <el-option
            v-for="show in shows"
            :key="show.id"
            :value="show.id"
            :label="`${say(show.title)} · ${formatInstant(show.doorsAt, show.timeZone, 'date')}`"
          />
        </el-select>
      </el-form-item>
    </template>
    <div class="fields">
      <el-form-item :label="t('maxUses')">
        <el-input-number v-model="limits.maxUses" :min="1" :max="10_000_000" :precision="0" value-on-clear="min" />
      </el-form-item>
      <el-form-item :label="t('maxPerAccount')">
        <el-input-number v-model="limits.maxPerAccount" :min="1" :max="1000" :precision="0" value-on-clear="min" />
      </el-form-item>
    </div>
    <el-form-item :label="t('endsAt')"><DateTimeInput v-model="limits.endsAt" :time-zone="timeZone" /></el-form-item>
    <el-checkbox v-if="coupon" v-model="limits.paused" :label="t('pause')" />
  </FormDialog>
</template>
