<script setup lang="ts">
import type { Layout } from '@frontrow/seat-map';
import { formatFen, type Schemas } from '@frontrow/web';
import { pricedTiers } from '@/features/seats/layout';
import { common } from '@/shared';
import { t } from './messages';

defineProps<{ show: Schemas['Show']; layout: Layout }>();
const size = defineModel<number>('size', { required: true });
/** A tier's id, or the value of an option in the slot. */
const where = defineModel<string>('where', { required: true });
</script>

<template>
  <div class="party">
    <div class="field">
      <select v-model="size" :aria-label="t('size')">
        <option v-for="count in show.sale?.maxPerAccount" :key="count" :value="count">
          {{ common('tickets', { count }) }}
        </option>
      </select>
    </div>
    <div class="field">
      <select v-model="where" :aria-label="t('where')">
        <option v-for="tier in pricedTiers(show, layout)" :key="tier.id" :value="tier.id">
          {{ formatFen(tier.priceFen) }} · {{ tier.name }}
        </option>
        <slot />
      </select>
    </div>
  </div>
</template>

<style scoped>
.party {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 8px;
}
</style>
