<script setup lang="ts">
import { formatInstant, type Schemas } from '@frontrow/web';
import { computed } from 'vue';
import FeeSteps from './FeeSteps.vue';
import { t } from './messages';

const { show } = defineProps<{ show: Schemas['Show'] }>();

const steps = computed(() =>
  show.refundLadder
    .map((step) => ({ when: describe(step), feePercent: step.feePercent }))
    .sort((a, b) => a.feePercent - b.feePercent),
);

function describe({ from, at, minutes }: Schemas['RefundStep']): string {
  const start = from === 'sale_start' ? show.sale?.opensAt : at;
  if (start) return t('until', { time: formatInstant(Date.parse(start) + minutes * 60_000, show.timeZone) });
  return t(from === 'payment' ? 'sincePayment' : 'sinceSale', { span: spanOf(minutes) });
}

function spanOf(minutes: number): string {
  if (minutes > 2880 && minutes % 1440 === 0) return t('days', { count: minutes / 1440 });
  return minutes % 60 === 0 ? t('hours', { count: minutes / 60 }) : t('minutes', { count: minutes });
}
</script>

<template>
  <FeeSteps :steps="steps" :once-per-attendee="show.realName === 'strict'" />
</template>
