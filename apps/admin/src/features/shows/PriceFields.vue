<script setup lang="ts">
import type { Schemas } from '@frontrow/web';
import { FieldGuard, MoneyInput } from '@/shared';
import { t } from './messages';
import TierName from './TierName.vue';

defineProps<{ tiers: Schemas['ShowTier'][]; required?: boolean }>();
const prices = defineModel<Schemas['TierPrice'][]>({ required: true });

const DEAREST_FEN = 10_000_000;
const priceOf = (id: string): number | null => prices.value.find(({ tierId }) => tierId === id)?.priceFen ?? null;

function setPrice(tierId: string, priceFen?: number | null): void {
  const others = prices.value.filter((price) => price.tierId !== tierId);
  prices.value = typeof priceFen === 'number' ? [...others, { tierId, priceFen }] : others;
}
</script>

<template>
  <div class="fields">
    <el-form-item v-for="tier in tiers" :key="tier.id">
      <template #label><TierName :tier="tier" /></template>
      <MoneyInput
        :model-value="priceOf(tier.id)"
        :required="required"
        @update:model-value="setPrice(tier.id, $event)"
      />
      <FieldGuard :fault="(priceOf(tier.id) ?? 0) > DEAREST_FEN && t('priceTooHigh')" />
    </el-form-item>
  </div>
</template>
