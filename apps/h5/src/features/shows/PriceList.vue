<script setup lang="ts">
import { isFree, type FreeSeats } from '@frontrow/seat-map';
import { formatFen, useLoad, type Schemas } from '@frontrow/web';
import { computed } from 'vue';
import { pricedTiers, readLayout } from '@/features/seats/layout';
import { AsyncState, StatusTag } from '@/shared';
import { t } from './messages';

const { show, free } = defineProps<{ show: Schemas['Show']; free?: FreeSeats }>();
// Tiers are named in the layout. Reading it here also has it at hand for the seat map when the sale opens.
const layout = useLoad(
  () => readLayout(show.layoutHash),
  () => show.layoutHash,
);
const freeTierIds = computed(() => {
  const { seats, tiers } = layout.data ?? {};
  return free && new Set(seats?.tier.filter((_, seat) => isFree(free, seat)).map((tier) => tiers?.[tier]?.id));
});
</script>

<template>
  <AsyncState v-slot="{ data }" :load="layout">
    <section class="card stack">
      <h2>{{ t('prices') }}</h2>
      <p v-for="tier in pricedTiers(show, data)" :key="tier.id" class="row">
        <i class="swatch" :style="{ background: tier.color }" />
        <span class="grow">{{ tier.name }}</span>
        <StatusTag v-if="freeTierIds?.has(tier.id) === false">{{ t('noneLeft') }}</StatusTag>
        <span class="price">{{ formatFen(tier.priceFen) }}</span>
      </p>
    </section>
  </AsyncState>
</template>
