<script setup lang="ts">
import type { Schemas } from '@frontrow/web';
import { t } from './messages';

defineProps<{ tier: Schemas['ShowTier'] }>();
</script>

<template>
  <i :style="{ background: tier.color }" />{{ tier.name }}
  <small class="muted">{{ t('seats', { count: tier.seats }) }}</small>
</template>

<style scoped>
i {
  display: inline-block;
  width: 10px;
  height: 10px;
  margin-right: 6px;
  border-radius: 3px;
}
</style>
