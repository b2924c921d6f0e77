<script setup lang="ts">
import { t } from './messages';

const password = defineModel<string>({ required: true });
</script>

<template>
  <el-form-item :label="t('password')">
    <el-input
      v-model="password"
      required
      type="password"
      show-password
      minlength="10"
      maxlength="200"
      autocomplete="new-password"
    />
    <p class="hint">{{ t('passwordHint') }}</p>
  </el-form-item>
</template>
