<script setup lang="ts">
import { SeatCanvas, type CanvasMode, type SeatCanvasProps } from '@frontrow/seat-canvas';
import { seatsOfSection, seatsWhere, sectionOf, type Point } from '@frontrow/seat-map';
import { computed, ref } from 'vue';
import { canvasLabels, common } from './messages';

/**
 * The fans' map, with tools to select seats. Keep the model in a `shallowRef`. While `pointing`, a tap emits `point`.
 * The `tools` slot adds to the toolbar, and the default slot goes under the map, for a legend.
 */
const props = defineProps<
  Pick<SeatCanvasProps, 'layout' | 'free' | 'seatColor' | 'sectionCaption' | 'showFocalPoint'> & { pointing?: boolean }
>();
const selected = defineModel<readonly number[]>({ required: true });
defineEmits<{ point: [point: Point] }>();

const tools = ['section', 'row', 'lasso'] as const;
const tool = ref<CanvasMode>('section');
/** Shift, for screens without a keyboard. */
const adding = ref(false);

const sections = computed(() => {
  const { layout } = props;
  const inUse = new Set(seatsWhere(layout, () => true).map((seat) => sectionOf(layout, seat)));
  return [...inUse].map((value) => ({ value, label: layout.sections[value]?.name ?? '' }));
});

/** Adding seats that are all selected already takes them out. */
function select(seats: number[], additive: boolean = false): void {
  const next = new Set(additive || adding.value ? selected.value : []);
  const removing = seats.every((seat) => next.has(seat));
  for (const seat of seats) next[removing ? 'delete' : 'add'](seat);
  selected.value = [...next];
}
</script>

<template>
  <div class="card flush selector">
    <div class="row bar">
      <el-radio-group v-model="tool" :aria-label="common('selectBy')">
        <el-radio-button v-for="name in tools" :key="name" :value="name">{{ common(name) }}</el-radio-button>
      </el-radio-group>
      <el-select-v2
        class="find"
        filterable
        :model-value="undefined"
        :options="sections"
        :placeholder="common('findSection')"
        :aria-label="common('findSection')"
        @change="select(seatsOfSection(layout, $event))"
      />
      <el-checkbox v-model="adding">{{ common('addToSelection') }}</el-checkbox>
      <slot name="tools" />
    </div>
    <div class="map">
      <SeatCanvas
        every-seat
        :layout="layout"
        :free="free"
        :seat-color="seatColor"
        :section-caption="sectionCaption"
        :show-focal-point="showFocalPoint"
        :selected="selected"
        :mode="pointing ? 'point' : tool"
        :labels="canvasLabels()"
        @select="select"
        @point="$emit('point', $event)"
      />
    </div>
    <div class="row spread bar">
      <div class="row"><slot /></div>
      <div class="row">
        <span role="status" class="muted">{{ common('seatsSelected', { count: selected.length }) }}</span>
        <el-button v-if="selected.length > 0" link type="primary" @click="selected = []">{{
          common('selectNone')
        }}</el-button>
        <el-button v-else link type="primary" @click="selected = seatsWhere(layout, () => true)">{{
          common('selectAll')
        }}</el-button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.selector {
  overflow: hidden;
}

.bar {
  padding: 10px 14px;
}

.find {
  width: 150px;
}

.map {
  height: max(320px, 100vh - 290px);
  border-block: 1px solid var(--line);
}

@media (max-width: 899px) {
  .map {
    height: 46vh;
  }
}
</style>
