<script setup lang="ts">
import { SeatCanvas, type SectionSummary } from '@frontrow/seat-canvas';
import { sectionOf, type Layout } from '@frontrow/seat-map';
import { computed, ref } from 'vue';
import { canvasLabels } from '@/shared';
import ColorKey from '../venues/ColorKey.vue';
import { t } from './messages';
import { countBy, noSeats, percentSold, stateOf } from './seat-counts';

const { layout, states } = defineProps<{ layout: Layout; states: string }>();

const STATE_COLORS = { available: '#b7d6d4', held: '#f0b429', sold: '#c2410c', blocked: '#8a9491' };
const HEAT = ['#b7d6d4', '#f3dfa2', '#f0b429', '#ea7a2c', '#c2410c'];

const view = ref<'bySeat' | 'bySection'>('bySeat');
const sections = computed(() => countBy(states, (seat) => sectionOf(layout, seat)));
const soldIn = (section: number): number => percentSold(sections.value[section] ?? noSeats());
const heat = computed(() => layout.sections.map((_, section) => HEAT[Math.floor(soldIn(section) / 25)] ?? ''));
const key = computed(() =>
  view.value === 'bySeat'
    ? Object.entries(STATE_COLORS).map(([state, color]) => ({ name: t(state as keyof typeof STATE_COLORS), color }))
    : HEAT.map((color, step) => ({ name: `${step * 25}%`, color })),
);

function seatColor(seat: number): string {
  if (view.value === 'bySeat') return STATE_COLORS[stateOf(states, seat) ?? 'blocked'];
  return heat.value[sectionOf(layout, seat)] ?? '';
}

const sectionColor = ({ section }: SectionSummary): string => heat.value[section] ?? '';
const sectionCaption = ({ section }: SectionSummary): string => t('percentSold', { percent: soldIn(section) });
</script>

<template>
  <section class="card stack">
    <div class="row spread">
      <strong>{{ t('heatMap') }}</strong>
      <el-radio-group v-model="view" size="small" :aria-label="t('heatMap')">
        <el-radio-button v-for="name in ['bySeat', 'bySection'] as const" :key="name" :value="name">{{
          t(name)
        }}</el-radio-button>
      </el-radio-group>
    </div>
    <SeatCanvas
      class="map"
      :layout="layout"
      :labels="canvasLabels()"
      :every-seat="view === 'bySeat'"
      :seat-color="seatColor"
      :section-color="sectionColor"
      :section-caption="sectionCaption"
    />
    <ColorKey :entries="key" />
  </section>
</template>

<style scoped>
.map {
  height: min(440px, 60vh);
}
</style>
