<script setup lang="ts">
import { language } from '@frontrow/web';
</script>

<template>
  <button type="button" class="quiet" @click="language = language === 'zh' ? 'en' : 'zh'">
    {{ language === 'zh' ? 'English' : '中文' }}
  </button>
</template>
