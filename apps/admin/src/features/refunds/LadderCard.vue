<script setup lang="ts">
import { Delete, Plus } from '@element-plus/icons-vue';
import { api, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { common, DateTimeInput, useCommand, useStaff } from '@/shared';
import type { Show } from '../shows/show-tab';
import { t } from './messages';

type Step = Schemas['RefundStep'];
type Row = Pick<Step, 'from' | 'feePercent'> & { at: string; hours: number };

const MOST_STEPS = 10;
const anchors = ['payment', 'sale_start', 'fixed'] as const;

const { show } = defineProps<{ show: Show }>();
const emit = defineEmits<{ changed: [] }>();
const canEdit = useStaff().can('operator');
const realName = ref(show.realName);
const rows = ref(show.refundLadder.map(toRow));

const save = useCommand(
  async () => {
    const body = { realName: realName.value, refundLadder: rows.value.map(toStep) };
    await api.put('/api/admin/shows/{showId}', { params: { path: { showId: show.id } }, body });
    emit('changed');
  },
  () => common('saved'),
);

function toRow({ from, at, minutes, feePercent }: Step): Row {
  const endsAt = at ? new Date(Date.parse(at) + minutes * 60_000).toISOString() : show.doorsAt;
  return { from, feePercent, at: endsAt, hours: at ? 24 : minutes / 60 };
}

function toStep({ from, at, hours, feePercent }: Row): Step {
  return from === 'fixed'
    ? { from, at, minutes: 0, feePercent }
    : { from, minutes: Math.round(hours * 60), feePercent };
}
</script>

<template>
  <el-form label-position="top" class="card stack" :disabled="!canEdit" @submit.prevent="save.run()">
    <h2>{{ t('ladder') }}</h2>
    <p class="hint">{{ t(rows.length > 0 ? 'ladderHint' : 'noSteps') }}</p>
    <div v-for="(row, index) in rows" :key="index" class="step">
      <el-form-item :label="t('from')">
        <el-select v-model="row.from">
          <el-option v-for="anchor in anchors" :key="anchor" :value="anchor" :label="t(anchor)" />
        </el-select>
      </el-form-item>
      <el-form-item v-if="row.from === 'fixed'" :label="t('at')">
        <DateTimeInput v-model="row.at" :time-zone="show.timeZone" required />
      </el-form-item>
      <el-form-item v-else :label="t('hours')">
        <el-input-number v-model="row.hours" :min="0" :max="8784" :value-on-clear="0" />
      </el-form-item>
      <el-form-item :label="t('feePercent')">
        <div class="row">
          <el-input-number v-model="row.feePercent" :min="0" :max="100" :precision="0" :value-on-clear="0" />
          <el-button :icon="Delete" text :aria-label="t('removeStep')" @click="rows.splice(index, 1)" />
        </div>
      </el-form-item>
    </div>
    <div v-if="canEdit && rows.length < MOST_STEPS">
      <el-button :icon="Plus" @click="rows.push({ from: 'fixed', at: show.doorsAt, hours: 24, feePercent: 20 })">
        {{ t('addStep') }}
      </el-button>
    </div>
    <el-form-item :label="t('realName')">
      <el-radio-group v-model="realName">
        <el-radio value="strict">{{ t('strict') }}</el-radio>
        <el-radio value="relaxed">{{ t('relaxed') }}</el-radio>
      </el-radio-group>
    </el-form-item>
    <div v-if="canEdit">
      <el-button type="primary" native-type="submit" :loading="save.busy">{{ common('save') }}</el-button>
    </div>
  </el-form>
</template>

<style scoped>
.step {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
  gap: 0 16px;
  border-bottom: 1px solid var(--el-border-color-lighter);
}
</style>
