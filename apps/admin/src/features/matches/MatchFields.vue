<script setup lang="ts">
import { api, useLoad } from '@frontrow/web';
import { DateTimeInput, FieldGuard, wholeList, WordsInput } from '@/shared';
import type { MatchForm } from './match-form';
import { t } from './messages';
import SlotField from './SlotField.vue';

defineProps<{ timeZone: string }>();
const match = defineModel<MatchForm>({ required: true });
const teams = useLoad(() => api.get('/api/admin/teams', { params: { query: wholeList } }));
</script>

<template>
  <div class="fields sides">
    <SlotField
      v-for="(side, index) in match.slots"
      :key="index"
      :model-value="side"
      :letter="'AB'.charAt(index)"
      :teams="teams"
      @update:model-value="match.slots[index] = $event"
    />
    <FieldGuard
      :fault="!!match.slots[0]?.teamId && match.slots[0].teamId === match.slots[1]?.teamId && t('playsItself')"
    />
  </div>
  <div class="fields">
    <el-form-item :label="t('startsAt')"
      ><DateTimeInput v-model="match.startsAt" :time-zone="timeZone" required
    /></el-form-item>
    <el-form-item :label="t('bestOf')"
      ><el-input-number v-model="match.bestOf" :min="1" :max="15" :precision="0" :value-on-clear="3"
    /></el-form-item>
  </div>
  <WordsInput v-model="match.stage" :label="t('stage')" />
</template>

<style scoped>
.sides {
  position: relative;
}
</style>
