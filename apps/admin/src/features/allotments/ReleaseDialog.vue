<script setup lang="ts">
import { api, nowMs } from '@frontrow/web';
import { ref } from 'vue';
import { DateTimeInput, FieldGuard, FormDialog } from '@/shared';
import type { Show } from '../shows/show-tab';
import type { Allotment } from './allotments';
import { t } from './messages';

const { show, allotment, selected } = defineProps<{
  title: string;
  show: Show;
  allotment: Allotment;
  selected: readonly number[];
}>();
const open = defineModel<boolean>({ required: true });

const chosen = new Set(selected);
const seats = allotment.blocked.filter((seat) => chosen.has(seat));
const which = ref<'all' | 'selected' | 'some'>(seats.length > 0 ? 'selected' : 'all');
const quantity = ref(1);
const releaseAt = ref<string | null>(null);

function submit(): Promise<unknown> {
  const choice = { all: {}, selected: { seats }, some: { quantity: quantity.value } }[which.value];
  return api.post('/api/admin/shows/{showId}/allotments/{allotmentId}/releases', {
    params: { path: { showId: show.id, allotmentId: allotment.id } },
    body: { ...choice, releaseAt: releaseAt.value ?? undefined },
  });
}
</script>

<template>
  <FormDialog v-model="open" :title="title" :submit="submit" :submit-label="t('release')">
    <el-form-item :label="t('which')">
      <el-radio-group v-model="which">
        <el-radio value="all">{{ t('all', { count: allotment.blocked.length }) }}</el-radio>
        <el-radio value="selected" :disabled="seats.length === 0">{{
          t('selected', { count: seats.length })
        }}</el-radio>
        <el-radio value="some">{{ t('some') }}</el-radio>
      </el-radio-group>
    </el-form-item>
    <el-form-item v-if="which === 'some'" :label="t('quantity')">
      <el-input-number
        v-model="quantity"
        :min="1"
        :max="Math.max(1, allotment.blocked.length)"
        :precision="0"
        value-on-clear="min"
        :controls="false"
      />
    </el-form-item>
    <el-form-item :label="t('when')">
      <DateTimeInput v-model="releaseAt" :time-zone="show.timeZone" />
      <FieldGuard :fault="!!releaseAt && Date.parse(releaseAt) <= nowMs() && t('past')" />
      <p class="hint">{{ t('whenHint') }}</p>
    </el-form-item>
  </FormDialog>
</template>
