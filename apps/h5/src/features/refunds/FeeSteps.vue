<script setup lang="ts">
import { t } from './messages';

defineProps<{ steps: { when: string; feePercent: number }[]; oncePerAttendee: boolean }>();
</script>

<template>
  <section class="card stack">
    <h2>{{ t('rules') }}</h2>
    <p v-for="({ when, feePercent }, index) in steps" :key="index" class="row">
      <span class="grow">{{ when }}</span>
      <strong>{{ feePercent === 0 ? t('free') : t('feePercent', { percent: feePercent }) }}</strong>
    </p>
    <p v-if="steps.length === 0">{{ t('noRefunds') }}</p>
    <p v-else class="muted">
      {{ steps.length > 1 ? t('lowestApplies') : '' }} {{ t('afterThat') }} {{ oncePerAttendee ? t('once') : '' }}
    </p>
  </section>
</template>
