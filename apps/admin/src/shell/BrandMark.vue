<script setup lang="ts">
import { t } from './messages';
</script>

<template>
  <RouterLink to="/" class="brand">
    <img src="/icon.svg" alt="" width="28" height="28" />
    <strong>Frontrow</strong>
    <span class="muted">{{ t('console') }}</span>
  </RouterLink>
</template>

<style scoped>
.brand {
  display: flex;
  align-items: center;
  gap: 9px;
  color: inherit;
  font-size: 13px;
}

strong {
  font-size: 17px;
  letter-spacing: -0.02em;
}
</style>
