<script setup lang="ts">
import { formatInstant } from '@frontrow/web';
import { t } from './messages';
import type { Sale } from './sale-tab';
import { zoneOfSale } from './sale-window';

defineProps<{ sale: Sale }>();
</script>

<template>
  <dl class="fields">
    <div v-for="time in ['opensAt', 'closesAt'] as const" :key="time">
      <dt class="hint">{{ t(time) }}</dt>
      <dd>{{ formatInstant(sale[time], zoneOfSale(sale)) }}</dd>
    </div>
    <div>
      <dt class="hint">{{ t('maxPerAccount') }}</dt>
      <dd>{{ sale.maxPerAccount }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl,
dd {
  margin: 0;
}

dd {
  font-size: 15px;
}
</style>
