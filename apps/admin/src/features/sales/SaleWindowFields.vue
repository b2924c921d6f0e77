<script setup lang="ts">
import type { Schemas } from '@frontrow/web';
import { DateTimeInput, FieldGuard } from '@/shared';
import { t } from './messages';

defineProps<{ timeZone: string }>();
const sale = defineModel<Schemas['SaleWindow']>({ required: true });
</script>

<template>
  <div class="fields">
    <el-form-item :label="t('opensAt')"
      ><DateTimeInput v-model="sale.opensAt" :time-zone="timeZone" required
    /></el-form-item>
    <el-form-item :label="t('closesAt')">
      <DateTimeInput v-model="sale.closesAt" :time-zone="timeZone" required />
      <FieldGuard :fault="Date.parse(sale.closesAt) <= Date.parse(sale.opensAt) && t('closesTooSoon')" />
    </el-form-item>
  </div>
  <el-form-item :label="t('maxPerAccount')"
    ><el-input-number v-model="sale.maxPerAccount" :min="1" :max="20" :precision="0" value-on-clear="min"
  /></el-form-item>
  <el-checkbox v-model="sale.waitingRoom">{{ t('waitingRoom') }}</el-checkbox>
  <p class="hint">{{ t('waitingRoomHint') }}</p>
</template>
