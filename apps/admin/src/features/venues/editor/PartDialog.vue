<script setup lang="ts">
import { seatsWhere, type Layout } from '@frontrow/seat-map';
import { reactive } from 'vue';
import { common } from '@/shared';
import MeasureField from './MeasureField.vue';
import { e } from './messages';
import { parts, suggestPart, type PartKind } from './parts';
import PlacingDialog from './PlacingDialog.vue';
import type { Draft } from './use-draft';

const { draft, kind } = defineProps<{ draft: Draft; kind: PartKind }>();

const rowNames = [
  { value: 'numbers', label: '1, 2, 3' },
  { value: 'letters', label: 'A, B, C' },
];
const numberings = [
  { value: 'from-left', label: '1 2 3 4' },
  { value: 'from-right', label: '4 3 2 1' },
  { value: 'centre-out', label: '3 1 2 4' },
];

const { tiers, seats } = draft.layout;
const form = reactive(suggestPart(draft.layout, kind));

/** A name that is still being typed must not take the part off the preview. */
function add(layout: Layout): Layout {
  return parts[kind].add(layout, { ...form, name: form.name.trim() || '…' });
}
</script>

<template>
  <PlacingDialog
    :draft="draft"
    :title="e(kind)"
    :submit-label="e('add')"
    :edit="add"
    :seats-of="(after) => seatsWhere(after, (seat) => seat >= seats.x.length)"
    @place="Object.assign(form, $event)"
  >
    <el-form-item :label="common('name')">
      <el-input v-model="form.name" required pattern=".*\S.*" maxlength="64" />
    </el-form-item>
    <el-form-item v-if="kind !== 'shape'" :label="e('tier')">
      <el-select v-model="form.tierId" :options="tiers" :props="{ value: 'id', label: 'name' }" />
    </el-form-item>
    <MeasureField v-for="measure in parts[kind].measures" :key="measure" v-model="form[measure]" :measure="measure" />
    <template v-if="kind === 'straight' || kind === 'curved'">
      <el-form-item :label="e('rowNames')"><el-select v-model="form.rowNames" :options="rowNames" /></el-form-item>
      <el-form-item :label="e('numbering')"><el-select v-model="form.numbering" :options="numberings" /></el-form-item>
    </template>
  </PlacingDialog>
</template>
