<script setup lang="ts">
import {
  hasFlag,
  isFree,
  needlesslyStranded,
  SeatFlag,
  seatsWhere,
  sectionOf,
  type FreeSeats,
  type Layout,
} from '@frontrow/seat-map';
import { formatFen, formatPlace, locale, type Schemas } from '@frontrow/web';
import { showToast } from 'vant';
import { computed } from 'vue';
import BestSeats from '@/features/best-available/BestSeats.vue';
import HoldNotice from '@/features/holds/HoldNotice.vue';
import { useHolds } from '@/features/holds/use-holds';
import { common, ErrorNote, ShowSummary } from '@/shared';
import { priceSeats, totalFen } from './layout';
import { t } from './messages';
import SeatChooser from './SeatChooser.vue';
import SelectionList from './SelectionList.vue';
import TierLegend from './TierLegend.vue';
import { useHoldSeats } from './use-hold-seats';
import { useSelection } from './use-selection';

const { show, layout, free } = defineProps<{
  show: Schemas['Show'];
  layout: Layout;
  free: FreeSeats;
  noneFree: boolean;
  asList: boolean;
}>();
const cap = show.sale?.maxPerAccount ?? 0;
const holds = useHolds(show.id);
const selection = useSelection(show, layout);
const { hold, lost } = useHoldSeats(show, selection, holds, () => free);
const held = computed(() => holds.data?.find(({ orderId }) => !orderId) ?? holds.data?.[0]);

const stranded = computed(() => {
  if (!show.singleSeatRule || selection.seats.length === 0) return [];
  const isOpen = (seat: number): boolean => isFree(free, seat);
  return needlesslyStranded(layout, isOpen, selection.seats, () => seatsWhere(layout, isOpen).length);
});

function nameSeats(seats: number[]): string {
  return priceSeats(show, layout, seats)
    .map(formatPlace)
    .join(locale.value === 'zh-CN' ? '、' : ', ');
}

const lostText = computed(() => {
  if (lost.value.length === 0) return '';
  return `${t('lost', { places: nameSeats(lost.value) })} ${selection.places.length > 0 ? t('restKept') : ''}`;
});

function add(seat: number): void {
  if (hold.busy) return;
  [lost.value, hold.error] = [[], undefined];
  if (held.value) showToast(t('finishFirst'));
  else if (selection.places.length >= cap) showToast(t('full', { count: cap }));
  else selection.add(seat);
}

function pick(seat: number): void {
  if (selection.seats.includes(seat)) selection.remove([seat]);
  else add(seat);
}

function pickArea(section: number): void {
  add(
    layout.seats.row.findIndex(
      (_, seat) => sectionOf(layout, seat) === section && !hasFlag(layout, seat, SeatFlag.removed),
    ),
  );
}
</script>

<template>
  <div class="picker">
    <div class="top stack">
      <BestSeats v-if="!held" :show="show" :layout="layout" :free="free" @holding="holds.reload()" />
      <TierLegend :show="show" :layout="layout" />
    </div>
    <SeatChooser
      :show="show"
      :layout="layout"
      :free="free"
      :selected="held?.seats ?? selection.seats"
      :stranded="stranded"
      :as-list="asList"
      @pick="pick"
      @pick-area="pickArea"
    />
    <div class="side stack">
      <ShowSummary class="card summary" :show="show" />
      <HoldNotice v-if="held" :key="held.id" :hold="held" @ended="holds.reload()" />
      <template v-else-if="noneFree">
        <p class="muted hint" role="status">{{ lostText }} {{ t('noneFree') }}</p>
        <van-button type="primary" :to="`/shows/${show.id}/waiting-list`">{{ t('wait') }}</van-button>
      </template>
      <template v-else>
        <ErrorNote :error="hold.error" :text="lostText" />
        <p v-if="stranded.length > 0" class="stranded" role="status">
          {{ t('stranded', { places: nameSeats(stranded) }) }}
        </p>
        <SelectionList
          v-if="selection.places.length > 0"
          :places="selection.places"
          @add="add"
          @remove="selection.remove([$event])"
        />
        <p v-else class="muted hint">{{ t('hint', { count: cap }) }}</p>
        <div class="row">
          <p class="grow" aria-live="polite">
            <template v-if="selection.places.length > 0">
              <span class="price">{{ formatFen(totalFen(selection.places)) }}</span>
              <span class="muted"> · {{ common('tickets', { count: selection.places.length }) }}</span>
            </template>
          </p>
          <van-button
            type="primary"
            class="go"
            :disabled="selection.places.length === 0 || stranded.length > 0"
            :loading="hold.busy"
            :loading-text="t('hold')"
            @click="hold.run()"
          >
            {{ t('hold') }}
          </van-button>
        </div>
      </template>
    </div>
  </div>
</template>

<style scoped>
.picker {
  display: grid;
  grid-template: auto minmax(240px, 1fr) auto / minmax(0, 1fr);
  gap: 10px;
  height: calc(100vh - 84px);
  height: calc(100dvh - 84px - var(--header-height) * 1.5 - var(--safe-bottom));
}

.top,
.side {
  gap: 10px;
}

.stranded {
  color: var(--warn);
  font-size: 14px;
}

.summary {
  display: none;
}

/* As tall as a chosen seat, so that the map keeps still under the finger. */
.hint {
  display: flex;
  align-items: center;
  min-height: 53px;
}

.go {
  min-width: 160px;
}

@media (min-width: 900px) {
  .picker {
    grid-template: auto minmax(240px, 1fr) / minmax(0, 1fr) 340px;
    gap: 14px 18px;
  }

  .top {
    grid-column: 1 / -1;
  }

  .summary {
    display: flex;
  }
}
</style>
