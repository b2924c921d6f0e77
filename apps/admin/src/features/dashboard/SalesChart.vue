<script setup lang="ts">
import { formatFen, formatInstant, type Schemas } from '@frontrow/web';
import { computed } from 'vue';
import { t } from './messages';

/** A bar for each period. One in which more was refunded than sold hangs below the line. */
const { periods, figure, timeZone } = defineProps<{
  title: string;
  periods: Schemas['PeriodSales'][];
  figure: 'tickets' | 'revenueFen';
  timeZone: string;
}>();

const FEWEST_SLOTS = 24;

const values = computed(() => periods.map((period) => period[figure]));
const top = computed(() => Math.max(1, ...values.value));
const bottom = computed(() => Math.min(0, ...values.value));
const slots = computed(() => Math.max(FEWEST_SLOTS, periods.length));
const format = (value: number): string => (figure === 'tickets' ? value.toLocaleString() : formatFen(value));
const timeOf = (index: number): string => formatInstant(periods.at(index)?.from ?? 0, timeZone, 'dayTime');
</script>

<template>
  <figure>
    <figcaption class="row spread muted">
      <span>{{ title }}</span><span>{{ t('peak', { value: format(top) }) }}</span>
    </figcaption>
    <svg :viewBox="`0 ${-top} ${slots} ${top - bottom}`" preserveAspectRatio="none" role="img" :aria-label="title">
      <rect
        v-for="(value, index) in values"
        :key="index"
        :class="{ loss: value < 0 }"
        :x="index + 0.1"
        :y="-Math.max(0, value)"
        width="0.8"
        :height="Math.abs(value)"
      >
        <title>{{ timeOf(index) }} · {{ format(value) }}</title>
      </rect>
    </svg>
    <p class="hint">
      {{ timeOf(0) }}<template v-if="periods.length > 1"> – {{ timeOf(-1) }}</template>
    </p>
  </figure>
</template>

<style scoped>
figure {
  margin: 0;
  font-size: 13px;
}

svg {
  display: block;
  width: 100%;
  height: 160px;
  border-top: 1px dashed var(--line);
  border-bottom: 1px solid var(--line);
  fill: var(--el-color-primary);
}

rect:hover {
  opacity: 0.7;
}

.loss {
  fill: var(--el-color-danger);
}
</style>
