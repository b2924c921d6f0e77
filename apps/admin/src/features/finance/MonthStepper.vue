<script setup lang="ts">
import { ArrowLeft, ArrowRight } from '@element-plus/icons-vue';
import { DateTime } from 'luxon';
import { formatMonth, thisMonth } from './format';
import { finance } from './messages';

const month = defineModel<string>({ required: true });

function step(months: number): void {
  month.value = DateTime.fromISO(month.value).plus({ months }).toFormat('yyyy-MM');
}
</script>

<template>
  <div class="row">
    <el-button circle :icon="ArrowLeft" :aria-label="finance('previousMonth')" @click="step(-1)" />
    <strong aria-live="polite">{{ formatMonth(month) }}</strong>
    <el-button
      circle
      :icon="ArrowRight"
      :aria-label="finance('nextMonth')"
      :disabled="month >= thisMonth()"
      @click="step(1)"
    />
  </div>
</template>

<style scoped>
strong {
  min-width: 8em;
  text-align: center;
}
</style>
