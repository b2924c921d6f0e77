<script setup lang="ts">
import { formatFen, type Schemas } from '@frontrow/web';
import { t } from './messages';

defineProps<{ prices: Schemas['TierPrice'][] }>();
</script>

<template>
  <span v-if="prices.length > 0" class="price">
    {{ t('from', { price: formatFen(Math.min(...prices.map(({ priceFen }) => priceFen))) }) }}
  </span>
</template>
