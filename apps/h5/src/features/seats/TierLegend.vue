<script setup lang="ts">
import type { Layout } from '@frontrow/seat-map';
import { formatFen, type Schemas } from '@frontrow/web';
import { pricedTiers } from './layout';

defineProps<{ show: Schemas['Show']; layout: Layout }>();
</script>

<template>
  <ul class="row" tabindex="0">
    <li v-for="tier in pricedTiers(show, layout)" :key="tier.id" class="row muted">
      <i class="swatch" :style="{ background: tier.color }" />
      {{ tier.name }} <strong>{{ formatFen(tier.priceFen) }}</strong>
    </li>
  </ul>
</template>

<style scoped>
ul {
  gap: 8px;
  overflow-x: auto;
  scrollbar-width: none;
}

li {
  gap: 6px;
  padding: 5px 10px;
  border-radius: 999px;
  background: var(--raised);
  white-space: nowrap;
}

strong {
  color: var(--text);
}

@media (min-width: 900px) {
  ul {
    flex-wrap: wrap;
  }
}
</style>
