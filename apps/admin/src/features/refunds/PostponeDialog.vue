<script setup lang="ts">
import { api, nowMs } from '@frontrow/web';
import { computed, reactive } from 'vue';
import { DateTimeInput, FieldGuard, FormDialog } from '@/shared';
import type { Show } from '../shows/show-tab';
import { t } from './messages';

const WEEK_MS = 7 * 86_400_000;

const { show } = defineProps<{ show: Show }>();
const open = defineModel<boolean>({ required: true });
const doorsAt = new Date(Date.parse(show.doorsAt) + WEEK_MS).toISOString();
const form = reactive({ doorsAt, freeRefundsUntil: doorsAt });

const isLater = computed(() => Date.parse(form.doorsAt) > Date.parse(show.doorsAt));
const isBetween = computed(() => {
  const untilMs = Date.parse(form.freeRefundsUntil);
  return untilMs > nowMs() && untilMs <= Date.parse(form.doorsAt);
});

function submit(): Promise<unknown> {
  return api.post('/api/admin/shows/{showId}/postpone', { params: { path: { showId: show.id } }, body: form });
}
</script>

<template>
  <FormDialog v-model="open" :title="t('postpone')" :submit="submit" :submit-label="t('postpone')">
    <div class="fields">
      <el-form-item :label="t('newDoors')">
        <DateTimeInput v-model="form.doorsAt" :time-zone="show.timeZone" required />
        <FieldGuard :fault="!isLater && t('mustBeLater')" />
      </el-form-item>
      <el-form-item :label="t('freeUntil')">
        <DateTimeInput v-model="form.freeRefundsUntil" :time-zone="show.timeZone" required />
        <FieldGuard :fault="!isBetween && t('mustBeBetween')" />
      </el-form-item>
    </div>
    <p class="hint">{{ t('postponeHint') }}</p>
  </FormDialog>
</template>
