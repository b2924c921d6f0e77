<script setup lang="ts">
import { allotmentName, type Allotment } from '../allotments/allotments';
import type { CompTerms } from './comp-terms';
import { t } from './messages';

defineProps<{ allotments: Allotment[] }>();
const terms = defineModel<CompTerms>({ required: true });
</script>

<template>
  <div class="fields">
    <el-form-item :label="t('allotment')">
      <el-select v-model="terms.allotmentId">
        <el-option
          v-for="{ id, name, blocked } in allotments"
          :key="id"
          :value="id"
          :label="t('left', { name: allotmentName(name), count: blocked.length })"
        />
      </el-select>
    </el-form-item>
    <el-form-item :label="t('source')">
      <el-select v-model="terms.source">
        <el-option v-for="source in ['comp', 'outside'] as const" :key="source" :value="source" :label="t(source)" />
      </el-select>
    </el-form-item>
    <el-form-item :label="t('sms')">
      <el-select v-model="terms.smsLanguage" clearable :placeholder="t('noSms')">
        <el-option v-for="language in ['zh', 'en'] as const" :key="language" :value="language" :label="t(language)" />
      </el-select>
    </el-form-item>
  </div>
</template>
