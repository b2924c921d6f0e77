<script setup lang="ts">
import type { Words } from '@frontrow/web';

/** Brings its own form items, labelled "Name (中文)" and "Name (English)". With `prose`, longer text that may be empty. */
defineProps<{ label: string; prose?: boolean; optional?: boolean }>();
const words = defineModel<Words>({ required: true });

const languages = [
  { code: 'zh', name: '中文' },
  { code: 'en', name: 'English' },
] as const;
</script>

<template>
  <div class="fields">
    <el-form-item v-for="{ code, name } in languages" :key="code" :label="`${label} (${name})`">
      <el-input
        :model-value="words[code]"
        :lang="code"
        :type="prose ? 'textarea' : 'text'"
        :autosize="{ minRows: 3, maxRows: 12 }"
        :required="!prose && !optional"
        :maxlength="prose ? 10_000 : 200"
        @update:model-value="words = { ...words, [code]: $event }"
      />
    </el-form-item>
  </div>
</template>
