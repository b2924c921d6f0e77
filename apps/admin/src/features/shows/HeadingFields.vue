<script setup lang="ts">
import { DateTimeInput, FieldGuard, WordsInput } from '@/shared';
import { t } from './messages';
import type { Show } from './show-tab';

defineProps<{ timeZone: string }>();
const heading = defineModel<Pick<Show, 'title' | 'doorsAt' | 'endsAt'>>({ required: true });
</script>

<template>
  <WordsInput v-model="heading.title" :label="t('title')" />
  <div class="fields">
    <el-form-item :label="t('doorsAt')">
      <DateTimeInput v-model="heading.doorsAt" :time-zone="timeZone" required />
      <p class="hint">{{ t('zone', { zone: timeZone }) }}</p>
    </el-form-item>
    <el-form-item :label="t('endsAt')">
      <DateTimeInput v-model="heading.endsAt" :time-zone="timeZone" required />
      <FieldGuard :fault="Date.parse(heading.endsAt) <= Date.parse(heading.doorsAt) && t('endsTooSoon')" />
    </el-form-item>
  </div>
</template>
