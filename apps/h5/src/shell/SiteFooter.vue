<script setup lang="ts">
import { say } from '@frontrow/web';
import { site } from '@/shared';
import { t } from './messages';
</script>

<template>
  <footer class="muted">
    <span v-if="site">© {{ say(site.name) }}</span>
    <RouterLink to="/terms">{{ t('terms') }}</RouterLink>
    <a v-if="site?.icpNumber" href="https://beian.miit.gov.cn/" target="_blank" rel="noopener">{{ site.icpNumber }}</a>
  </footer>
</template>

<style scoped>
footer {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 4px 16px;
  padding: 16px 16px calc(80px + var(--safe-bottom) - var(--header-height));
}
</style>
