<script setup lang="ts">
import { middleOfSections, moveSections, seatsWhere, sectionOf } from '@frontrow/seat-map';
import { reactive } from 'vue';
import MeasureField from './MeasureField.vue';
import { e } from './messages';
import PlacingDialog from './PlacingDialog.vue';
import type { Draft } from './use-draft';

/** Moves every section that has one of `seats`, as a whole. */
const { draft, seats } = defineProps<{ draft: Draft; seats: readonly number[] }>();

const measures = ['x', 'y', 'rotationDegrees'] as const;
const sections = new Set(seats.map((seat) => sectionOf(draft.layout, seat)));
const { x, y } = middleOfSections(draft.layout, sections);
const form = reactive({ x: Math.round(x), y: Math.round(y), rotationDegrees: 0 });
</script>

<template>
  <PlacingDialog
    :draft="draft"
    :title="e('moveSections')"
    :submit-label="e('move')"
    :edit="(layout) => moveSections(layout, sections, form, form.rotationDegrees)"
    :seats-of="(after) => seatsWhere(after, (seat) => sections.has(sectionOf(after, seat)))"
    @place="Object.assign(form, $event)"
  >
    <MeasureField v-for="measure in measures" :key="measure" v-model="form[measure]" :measure="measure" />
  </PlacingDialog>
</template>
