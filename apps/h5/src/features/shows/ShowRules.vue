<script setup lang="ts">
import type { Schemas } from '@frontrow/web';
import { t } from './messages';

defineProps<{ show: Schemas['Show'] }>();
</script>

<template>
  <section class="card stack">
    <h2>{{ t('rules') }}</h2>
    <ul class="prose">
      <li>{{ t('realName') }}</li>
      <li>{{ t(show.realName === 'strict' ? 'noTransfer' : 'oneTransfer') }}</li>
      <li v-if="show.sale">{{ t('cap', { count: show.sale.maxPerAccount }) }}</li>
      <li>{{ t(show.admitBy) }}</li>
      <li>{{ t(show.reentry ? 'reentry' : 'noReentry') }}</li>
    </ul>
    <RouterLink to="/terms" class="link">{{ t('terms') }}</RouterLink>
  </section>
</template>

<style scoped>
ul {
  padding-left: 18px;
  list-style: disc;
}
</style>
