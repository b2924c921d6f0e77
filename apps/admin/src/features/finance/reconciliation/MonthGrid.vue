<script setup lang="ts">
import { CircleCheck, Clock, WarningFilled } from '@element-plus/icons-vue';
import { locale, type Schemas } from '@frontrow/web';
import { DateTime, Info } from 'luxon';
import { computed } from 'vue';
import { formatDay, today } from '../format';
import { finance } from '../messages';
import { t } from './messages';
import { standingOf } from './standing';

const { month, days } = defineProps<{ month: string; days: Schemas['StatementDay'][] }>();

const icons = { success: CircleCheck, danger: WarningFilled, warning: Clock, info: Clock };
const legend = { success: 'matched', danger: 'differsLegend', warning: 'waiting' } as const;
const first = computed(() => DateTime.fromISO(month));
const cells = computed(() =>
  Array.from({ length: first.value.daysInMonth ?? 0 }, (_, index) => {
    const day = first.value.plus({ days: index }).toFormat('yyyy-MM-dd');
    const marks = days
      .filter((each) => each.day === day)
      .map((each) => ({ name: finance(each.channel), ...standingOf(each) }));
    const label = [formatDay(day), ...marks.map(({ name, text }) => `${name}: ${text}`)].join(', ');
    return { day, number: index + 1, marks, label, isTrouble: marks.some(({ tone }) => tone === 'danger') };
  }),
);
</script>

<template>
  <div class="month">
    <small v-for="name in Info.weekdays('short', { locale })" :key="name" class="muted">{{ name }}</small>
    <span v-for="blank in first.weekday - 1" :key="blank" />
    <template v-for="{ day, number, marks, label, isTrouble } in cells" :key="day">
      <span v-if="day > today()" class="day muted">{{ number }}</span>
      <RouterLink
        v-else
        :to="`/reconciliation/${day}`"
        class="day"
        :class="{ isTrouble, isToday: day === today() }"
        :aria-label="label"
      >
        <strong>{{ number }}</strong>
        <span v-for="{ name, tone, text } in marks" :key="name" class="mark" :class="tone">
          <el-icon><component :is="icons[tone]" /></el-icon>
          <span class="words">{{ tone === 'success' ? name : `${name} · ${text}` }}</span>
        </span>
      </RouterLink>
    </template>
  </div>
  <div class="row">
    <span v-for="(key, tone) in legend" :key="tone" class="mark" :class="tone">
      <el-icon><component :is="icons[tone]" /></el-icon>{{ t(key) }}
    </span>
  </div>
</template>

<style scoped>
.month {
  display: grid;
  grid-template-columns: repeat(7, minmax(0, 1fr));
  gap: 6px;
}

small {
  text-align: center;
}

.day {
  min-height: 64px;
  padding: 6px 8px;
  border: 1px solid var(--line);
  border-radius: 8px;
}

span.day {
  border-style: dashed;
}

a.day {
  color: inherit;
}

a.day:hover,
.isToday {
  border-color: var(--el-color-primary);
}

.isTrouble {
  background: var(--el-color-danger-light-9);
}

.mark {
  display: flex;
  align-items: center;
  gap: 4px;
  font-size: 12px;
  line-height: 1.4;
}

.success {
  color: var(--el-color-success);
}

.danger {
  color: var(--el-color-danger);
}

.warning {
  color: var(--el-color-warning);
}

@media (max-width: 699px) {
  .month {
    gap: 3px;
  }

  .day {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 2px;
    padding: 4px 0;
  }

  .words {
    display: none;
  }
}
</style>
