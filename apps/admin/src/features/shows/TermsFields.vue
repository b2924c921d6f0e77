<script setup lang="ts">
import { ImageInput, WordsInput } from '@/shared';
import { t } from './messages';
import type { Terms } from './show-terms';

const terms = defineModel<Terms>({ required: true });
const admissionModes = ['code', 'document', 'both'] as const;
</script>

<template>
  <el-form-item :label="t('poster')"><ImageInput v-model="terms.posterUrl" :advice="t('posterAdvice')" /></el-form-item>
  <WordsInput v-model="terms.description" :label="t('description')" prose />
  <div class="fields">
    <el-form-item :label="t('admitBy')">
      <el-select v-model="terms.admitBy"
        ><el-option v-for="mode in admissionModes" :key="mode" :value="mode" :label="t(mode)"
      /></el-select>
    </el-form-item>
    <el-form-item :label="t('permittedCapacity')">
      <el-input-number
        v-model="terms.permittedCapacity"
        :min="1"
        :max="1_000_000"
        :precision="0"
        :controls="false"
        :value-on-clear="null"
      />
      <p class="hint">{{ t('permitHint') }}</p>
    </el-form-item>
  </div>
  <el-form-item><el-checkbox v-model="terms.reentry" :label="t('reentry')" /></el-form-item>
  <el-form-item><el-checkbox v-model="terms.singleSeatRule" :label="t('singleSeatRule')" /></el-form-item>
</template>
