<script setup lang="ts">
import { describeSeat, hasFlag, orderRow, positionOf, SeatFlag, seatsByRow } from '@frontrow/seat-map';
import { computed, ref, toRaw, watch } from 'vue';
import type { SeatListProps, SectionSummary } from './props';
import { isOffered, summariseSections } from './summarise';

const props = defineProps<SeatListProps>();
const emit = defineEmits<{ pick: [seat: number]; pickArea: [section: number] }>();

const plan = computed(() => toRaw(props.layout));
const byRow = computed(() => seatsByRow(plan.value));
const sections = computed(() => summariseSections(plan.value, props.free).filter(({ capacity }) => capacity > 0));
const section = ref<number>();
const row = ref<number>();
const summary = computed(() => sections.value.find((each) => each.section === section.value));

const rows = computed(() =>
  plan.value.rows.flatMap(({ label, section: owner }, index) => {
    const seats = (owner === section.value && byRow.value[index]) || [];
    return seats.length > 0 ? { index, label, free: seats.filter((seat) => isOffered(props.free, seat)).length } : [];
  }),
);

const seats = computed(() => {
  const layout = plan.value;
  const placed = (byRow.value[row.value ?? -1] ?? []).map((seat) => ({ seat, ...positionOf(layout, seat) }));
  return orderRow(placed).flatMap(({ seat }) => {
    const description = describeSeat(layout, seat);
    const chosen = props.selected?.includes(seat) ?? false;
    const wheelchair = hasFlag(layout, seat, SeatFlag.wheelchair);
    return description ? { ...description, chosen, wheelchair, open: chosen || isOffered(props.free, seat) } : [];
  });
});

// These follow the plan and the chosen section only: seats selling must never move a reader to another row.
watch(plan, () => (section.value = firstOpen(sections.value)?.section), { immediate: true });
watch([plan, section], () => (row.value = firstOpen(rows.value)?.index), { immediate: true });

function firstOpen<T extends { free: number }>(choices: T[]): T | undefined {
  return choices.find(({ free }) => free > 0) ?? choices[0];
}

function left(count: number): string {
  return count > 0 ? props.labels.left(count) : props.labels.soldOut;
}

function caption(of: SectionSummary): string {
  return props.sectionCaption?.(of).replaceAll('\n', ' · ') || left(of.free);
}
</script>

<template>
  <div class="seat-list seat-theme">
    <label :class="{ wide: summary?.unnumbered }">
      {{ labels.section }}
      <select v-model="section">
        <option v-for="each in sections" :key="each.section" :value="each.section">
          {{ each.name }} · {{ caption(each) }}
        </option>
      </select>
    </label>
    <button
      v-if="summary?.unnumbered"
      type="button"
      class="wide"
      :aria-disabled="summary.free === 0"
      @click="summary.free > 0 && emit('pickArea', summary.section)"
    >
      {{ summary.free > 0 ? labels.chooseArea : labels.soldOut }}
    </button>
    <template v-else>
      <label>
        {{ labels.row }}
        <select v-model="row">
          <option v-for="each in rows" :key="each.index" :value="each.index">
            {{ each.label }} · {{ left(each.free) }}
          </option>
        </select>
      </label>
      <!-- Not `disabled`: that would drop the focus when somebody else takes the seat under it. -->
      <div class="seats wide" role="group" :aria-label="labels.seats">
        <button
          v-for="seat in seats"
          :key="seat.seat"
          type="button"
          :aria-label="labels.seat(seat)"
          :aria-pressed="seat.chosen"
          :aria-disabled="!seat.open"
          @click="seat.open && emit('pick', seat.seat)"
        >
          {{ seat.wheelchair ? '♿ ' : '' }}{{ seat.label }}
        </button>
      </div>
    </template>
  </div>
</template>

<style src="./theme.css" />
<style scoped>
.seat-list {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  gap: 16px 10px;
}

label {
  display: grid;
  gap: 6px;
  font-size: 13px;
}

select,
button {
  min-width: 0;
  min-height: 44px;
  padding: 0 8px;
  border: 1px solid var(--resolved-taken);
  border-radius: 10px;
  background: var(--resolved-surface);
  color: inherit;
  font: inherit;
  font-size: 15px;
  cursor: pointer;
}

.wide {
  grid-column: 1 / -1;
}

.seats {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(64px, 1fr));
  gap: 8px;
}

button[aria-pressed='true'] {
  border-color: transparent;
  background: var(--resolved-selected);
  color: var(--resolved-on-selected);
  font-weight: 600;
}

button[aria-disabled='true'] {
  background: none;
  color: var(--resolved-muted);
  text-decoration: line-through;
  cursor: not-allowed;
}

:focus-visible {
  outline: 2px solid var(--resolved-selected);
  outline-offset: 2px;
}
</style>
