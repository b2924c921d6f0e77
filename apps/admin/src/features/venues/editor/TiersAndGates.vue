<script setup lang="ts">
import { addGate, addTier, changeTier, renameGate } from '@frontrow/seat-map';
import { t } from '../messages';
import { e } from './messages';
import NameList from './NameList.vue';
import type { Draft } from './use-draft';

const { draft } = defineProps<{ draft: Draft }>();

function change(tier: number, changes: { name?: string; color?: string }): boolean {
  return draft.edit((layout) => changeTier(layout, layout.tiers[tier]?.id ?? '', changes));
}
</script>

<template>
  <NameList
    v-slot="{ index, label }"
    :title="t('tiers')"
    :names="draft.layout.tiers.map(({ name }) => name)"
    :new-label="e('newTier')"
    :add="(name) => draft.edit((layout) => addTier(layout, name))"
    :rename="(index, name) => change(index, { name })"
  >
    <input
      type="color"
      :value="draft.layout.tiers[index]?.color"
      :aria-label="e('color', { name: label })"
      @change="change(index, { color: ($event.target as HTMLInputElement).value })"
    />
  </NameList>
  <NameList
    :title="e('gates')"
    :names="draft.layout.gates"
    :new-label="e('newGate')"
    :add="(name) => draft.edit((layout) => addGate(layout, name))"
    :rename="(index, name) => draft.edit((layout) => renameGate(layout, layout.gates[index] ?? '', name))"
  />
</template>

<style scoped>
input {
  flex: none;
  width: 46px;
  height: 32px;
  border: 1px solid var(--el-border-color);
  border-radius: 8px;
  background: none;
  cursor: pointer;
}
</style>
