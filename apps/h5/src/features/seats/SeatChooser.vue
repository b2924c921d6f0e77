<script setup lang="ts">
import { SeatCanvas, SeatList, type SectionSummary } from '@frontrow/seat-canvas';
import type { FreeSeats, Layout, SeatDescription } from '@frontrow/seat-map';
import { formatFen, formatPlace, type Schemas } from '@frontrow/web';
import { computed } from 'vue';
import { priceOf } from './layout';
import { t } from './messages';
import { seatNotes } from './seat-notes';

const { show, layout, stranded } = defineProps<{
  show: Schemas['Show'];
  layout: Layout;
  free: FreeSeats;
  selected: number[];
  /** Free seats that the selection would leave alone. */
  stranded: number[];
  asList: boolean;
}>();
defineEmits<{ pick: [seat: number]; pickArea: [section: number] }>();

const labels = computed(() => ({
  map: t('map'),
  zoomIn: t('zoomIn'),
  zoomOut: t('zoomOut'),
  showAll: t('showAll'),
  section: t('section'),
  row: t('row'),
  seats: t('seats'),
  chooseArea: t('chooseArea'),
  soldOut: t('soldOut'),
  left: (count: number) => t('left', { count }),
  seat: (seat: SeatDescription) => `${formatPlace(seat)}, ${seatNotes(seat)}, ${formatFen(priceOf(show, seat.tierId))}`,
}));

const STRANDED_COLOR = '#ffffff';
const marking = computed(() => {
  const seatColor = (seat: number): string =>
    stranded.includes(seat) ? STRANDED_COLOR : (layout.tiers[layout.seats.tier[seat] ?? -1]?.color ?? '');
  return stranded.length > 0 ? { seatColor } : {};
});

function caption({ free, freeTierIds }: SectionSummary): string {
  if (free === 0) return t('soldOut');
  const prices = new Set(freeTierIds.map((tierId) => priceOf(show, tierId)));
  const price = formatFen(Math.min(...prices));
  return `${prices.size > 1 ? t('from', { price }) : price}\n${t('left', { count: free })}`;
}
</script>

<template>
  <div class="card chooser" :class="{ list: asList }">
    <component
      :is="asList ? SeatList : SeatCanvas"
      v-bind="asList ? {} : marking"
      :layout="layout"
      :free="free"
      :selected="selected"
      :labels="labels"
      :section-caption="caption"
      @pick="$emit('pick', $event)"
      @pick-area="$emit('pickArea', $event)"
    />
  </div>
</template>

<style scoped>
.chooser {
  overflow: hidden;
  padding: 0;
}

.list {
  overflow: auto;
  padding: 16px;
}
</style>
