<script setup lang="ts">
import { hasFlag, removeSeats, SeatFlag, setFlag, setGate, setTier, type Layout } from '@frontrow/seat-map';
import { computed, ref } from 'vue';
import { accessFlags, colorings, zoneFlags, type ColorBy } from './colorings';
import { e } from './messages';
import MoveDialog from './MoveDialog.vue';
import type { Draft } from './use-draft';

const { draft, seats } = defineProps<{ draft: Draft; seats: readonly number[] }>();
/** The map is then coloured by what was set, so that the change can be seen. */
const emit = defineEmits<{ set: [what: ColorBy] }>();

/** Each takes a place in its colouring's key. */
const setters = {
  tier: (layout, entry) => setTier(layout, seats, layout.tiers[entry]?.id ?? ''),
  zone: (layout, entry) =>
    zoneFlags.reduce((next, flag, index) => setFlag(next, seats, SeatFlag[flag], index === entry - 1), layout),
  gate: (layout, entry) => setGate(layout, seats, layout.gates[entry - 1] ?? null),
} satisfies Record<string, (layout: Layout, entry: number) => Layout>;

const moving = ref(false);
const choices = computed(() =>
  (['tier', 'zone', 'gate'] as const).map((what) => {
    const { key, entryOf } = colorings[what](draft.layout);
    const [first, second] = new Set(seats.map(entryOf));
    return {
      what,
      options: key.map(({ name }, value) => ({ value, label: name })),
      shared: second === undefined ? first : undefined,
    };
  }),
);
const marks = computed(() =>
  accessFlags.map((flag) => ({
    flag,
    count: seats.filter((seat) => hasFlag(draft.layout, seat, SeatFlag[flag])).length,
  })),
);

function set(what: ColorBy, change: (layout: Layout) => Layout): void {
  if (draft.edit(change)) emit('set', what);
}
</script>

<template>
  <el-form class="card" label-position="top" @submit.prevent>
    <h2>{{ e('selection') }}</h2>
    <p v-if="seats.length === 0" class="hint">{{ e('selectHint') }}</p>
    <template v-else>
      <el-form-item v-for="{ what, options, shared } in choices" :key="what" :label="e(what)">
        <el-select
          :model-value="shared"
          :options="options"
          :placeholder="e('mixed')"
          @change="set(what, (layout) => setters[what](layout, $event))"
        />
      </el-form-item>
      <el-checkbox
        v-for="{ flag, count } in marks"
        :key="flag"
        :model-value="count === seats.length"
        :indeterminate="count > 0 && count < seats.length"
        @change="set('access', (layout) => setFlag(layout, seats, SeatFlag[flag], count < seats.length))"
      >
        {{ e(flag) }}
      </el-checkbox>
      <el-button @click="moving = true">{{ e('moveSections') }}</el-button>
      <MoveDialog v-if="moving" :draft="draft" :seats="seats" @close="moving = false" />
      <el-button plain type="danger" @click="draft.edit((layout) => removeSeats(layout, seats))">
        {{ e('removeSeats') }}
      </el-button>
    </template>
  </el-form>
</template>

<style scoped>
.el-form-item {
  margin-bottom: 10px;
}

.el-checkbox {
  display: flex;
}

.el-button {
  width: 100%;
  margin: 8px 0 0;
}
</style>
