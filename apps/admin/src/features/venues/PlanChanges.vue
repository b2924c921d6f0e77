<script setup lang="ts">
import { compareLayouts, describeSeat, seatsWhere, type Layout } from '@frontrow/seat-map';
import { computed } from 'vue';
import { t } from './messages';

const { before, after } = defineProps<{ before: Layout; after: Layout }>();

const EXAMPLES = 4;

const changes = computed(() => {
  const compared = compareLayouts(before, after);
  const added = new Set(compared.added);
  const differingIn = (...columns: (keyof Layout['seats'])[]): number[] =>
    seatsWhere(
      after,
      (seat) => !added.has(seat) && columns.some((column) => before.seats[column][seat] !== after.seats[column][seat]),
    );
  const all = { ...compared, marked: differingIn('flags', 'gate'), moved: differingIn('x', 'y') };
  return (Object.keys(all) as (keyof typeof all)[])
    .map((kind) => ({ kind, seats: all[kind] }))
    .filter(({ seats }) => seats.length > 0);
});

function examples(seats: number[]): string {
  const names = seats.slice(0, EXAMPLES).map((seat) => {
    const { section, row, label } = describeSeat(after, seat) ?? {};
    return [section, row, label].filter(Boolean).join(' · ');
  });
  return [...new Set(names), ...(seats.length > EXAMPLES ? ['…'] : [])].join(', ');
}
</script>

<template>
  <section>
    <div v-for="{ kind, seats } in changes" :key="kind" class="change" :class="kind">
      <strong>{{ t(kind) }}: {{ seats.length.toLocaleString() }}</strong>
      <p class="hint">{{ examples(seats) }}</p>
    </div>
    <p v-if="changes.length === 0">{{ t('noSeatChanges') }}</p>
    <p class="hint">{{ t('showsKeep') }}</p>
  </section>
</template>

<style scoped>
.change {
  margin-bottom: 10px;
  padding: 8px 12px;
  border-radius: 8px;
  background: var(--page);
}

.removed strong,
.relabelled strong {
  color: var(--el-color-danger);
}
</style>
