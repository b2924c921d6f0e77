<script setup lang="ts">
import { ref } from 'vue';
import type { Setting, Value } from './declared-settings';
import { t } from './messages';

const { setting } = defineProps<{ setting: Setting }>();
const value = defineModel<Value>({ required: true });

const durations = [
  ['hours', 3_600_000],
  ['minutes', 60_000],
  ['seconds', 1000],
] as const;

/** Names end in their unit. A time is shown in the largest unit that it has a whole number of. */
function unitOf({ name }: Setting, amount: number): readonly [Parameters<typeof t>[0] | undefined, number] {
  if (name.endsWith('Fen')) return ['yuan', 100];
  if (!name.endsWith('Ms')) return [undefined, 1];
  return durations.find(([, size]) => amount > 0 && amount % size === 0) ?? durations[2];
}

function written(amount: number): string {
  const [name, size] = unitOf(setting, amount);
  return `${(amount / size).toLocaleString()} ${name ? t(name, { count: amount === size ? 1 : 2 }) : ''}`.trim();
}

const [unit, scale] = unitOf(setting, Number(value.value));
const { minimum = 0, maximum = Number.MAX_SAFE_INTEGER } = setting;
const lines = ref(Array.isArray(value.value) ? value.value.join('\n') : '');

function readLines(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}
</script>

<template>
  <el-form-item :label="setting.label()">
    <template v-if="typeof value === 'number'">
      <el-input-number
        :model-value="value / scale"
        :controls="false"
        align="left"
        :precision="unit ? undefined : 0"
        :min="minimum / scale"
        :max="maximum / scale"
        @update:model-value="typeof $event === 'number' && (value = Math.round($event * scale))"
      >
        <template v-if="unit" #suffix>{{ t(unit, { count: value === scale ? 1 : 2 }) }}</template>
      </el-input-number>
      <p class="hint">{{ t('range', { min: written(minimum), max: written(maximum) }) }}</p>
    </template>
    <el-switch v-else-if="typeof value === 'boolean'" v-model="value" />
    <el-input
      v-else-if="Array.isArray(value)"
      v-model="lines"
      type="textarea"
      :rows="3"
      :placeholder="t('oneALine')"
      @input="value = readLines($event)"
    />
    <el-select
      v-else-if="setting.enum"
      v-model="value"
      :options="setting.enum.map((one) => ({ value: one, label: one }))"
    />
    <el-input v-else v-model="value" />
  </el-form-item>
</template>

<style scoped>
.el-input-number {
  width: 100%;
}
</style>
