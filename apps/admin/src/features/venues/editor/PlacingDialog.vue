<script setup lang="ts">
import { SeatCanvas } from '@frontrow/seat-canvas';
import type { Layout, Point } from '@frontrow/seat-map';
import { ApiError } from '@frontrow/web';
import { computed, ref, watch } from 'vue';
import { canvasLabels, ErrorAlert, FormDialog } from '@/shared';
import { t } from '../messages';
import { e } from './messages';
import { tryEdit, type Draft } from './use-draft';

/** Previews an edit beside the form in the slot, and makes it on submit. `seatsOf` gives the seats that it places. */
const { draft, edit, seatsOf } = defineProps<{
  draft: Draft;
  title: string;
  submitLabel: string;
  edit: (before: Layout) => Layout;
  seatsOf: (after: Layout) => number[];
}>();
const emit = defineEmits<{ close: []; place: [point: Point] }>();

const open = ref(true);
watch(open, () => emit('close'));

const before = draft.layout;
const outcome = computed(() => tryEdit(() => edit(before)));
const fault = computed(() => (outcome.value instanceof ApiError ? outcome.value : undefined));
const after = computed(() => (outcome.value instanceof ApiError ? before : outcome.value));
const placed = computed(() => seatsOf(after.value));

async function apply(): Promise<void> {
  draft.edit(() => after.value);
}
</script>

<template>
  <FormDialog
    v-model="open"
    :title="title"
    :width="920"
    :submit="apply"
    :submit-label="submitLabel"
    :disabled="!!fault"
  >
    <div class="placing">
      <div class="pairs"><slot /></div>
      <div>
        <div class="card flush map">
          <SeatCanvas
            every-seat
            mode="point"
            :layout="after"
            :selected="placed"
            :labels="canvasLabels()"
            @point="emit('place', { x: Math.round($event.x), y: Math.round($event.y) })"
          />
        </div>
        <p class="hint">{{ e('placeHint') }}</p>
        <strong v-if="placed.length > 0">{{ t('seatCount', { count: placed.length }) }}</strong>
      </div>
    </div>
    <ErrorAlert :error="fault" />
  </FormDialog>
</template>

<style scoped>
.placing {
  display: grid;
  grid-template-columns: 320px 1fr;
  gap: 0 20px;
}

.pairs {
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-content: start;
  column-gap: 12px;
}

.map {
  height: 360px;
  overflow: hidden;
}

@media (max-width: 719px) {
  .placing {
    grid-template-columns: 1fr;
  }
}
</style>
