<script setup lang="ts">
import { api } from '@frontrow/web';
import { ref } from 'vue';
import { FormDialog } from '@/shared';
import type { Show } from '../shows/show-tab';
import type { Allotment } from './allotments';
import { t } from './messages';

const { show, seats } = defineProps<{ show: Show; seats: number[]; allotments: Allotment[] }>();
const open = defineModel<boolean>({ required: true });

const name = ref('');
const quantity = ref(seats.length);

function submit(): Promise<Allotment> {
  const body = { name: name.value, seats, quantity: quantity.value };
  return api.post('/api/admin/shows/{showId}/allotments', { params: { path: { showId: show.id } }, body });
}
</script>

<template>
  <FormDialog v-model="open" :title="t('block')" :submit="submit" :submit-label="t('blockSubmit')" :width="440">
    <el-form-item :label="t('name')">
      <el-input v-model="name" required maxlength="60" pattern=".*\S.*" list="allotment-names" />
      <datalist id="allotment-names"><option v-for="each in allotments" :key="each.id" :value="each.name" /></datalist>
      <p class="hint">{{ t('nameHint') }}</p>
    </el-form-item>
    <el-form-item :label="t('quantity')">
      <el-input-number
        v-model="quantity"
        :min="1"
        :max="Math.max(1, seats.length)"
        :precision="0"
        value-on-clear="min"
        :controls="false"
      />
      <p class="hint">{{ t('ofFree', { count: seats.length }) }}</p>
    </el-form-item>
  </FormDialog>
</template>
