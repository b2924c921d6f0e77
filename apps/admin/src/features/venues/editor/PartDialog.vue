<script setup lang="ts">
import { SeatCanvas } from '@frontrow/seat-canvas';
import { seatsWhere, type Point } from '@frontrow/seat-map';
import { ApiError } from '@frontrow/web';
import { computed, reactive, ref, watch } from 'vue';
import { canvasLabels, common, ErrorAlert, FormDialog } from '@/shared';
import { t } from '../messages';
import { e } from './messages';
import { parts, ranges, suggestPart, type PartKind } from './parts';
import { tryEdit, type Draft } from './use-draft';

const { draft, kind } = defineProps<{ draft: Draft; kind: PartKind }>();
const emit = defineEmits<{ close: [] }>();

const rowNames = [
  { value: 'numbers', label: '1, 2, 3' },
  { value: 'letters', label: 'A, B, C' },
];
const numberings = [
  { value: 'from-left', label: '1 2 3 4' },
  { value: 'from-right', label: '4 3 2 1' },
  { value: 'centre-out', label: '3 1 2 4' },
];

const open = ref(true);
watch(open, () => emit('close'));

const before = draft.layout;
const form = reactive(suggestPart(before, kind));
// A name that is still being typed must not take the part off the preview.
const outcome = computed(() => tryEdit(() => parts[kind].add(before, { ...form, name: form.name.trim() || '…' })));
const fault = computed(() => (outcome.value instanceof ApiError ? outcome.value : undefined));
const after = computed(() => (outcome.value instanceof ApiError ? before : outcome.value));
const added = computed(() => seatsWhere(after.value, (seat) => seat >= before.seats.x.length));

function place({ x, y }: Point): void {
  Object.assign(form, { x: Math.round(x), y: Math.round(y) });
}

async function add(): Promise<void> {
  draft.edit(() => after.value);
}
</script>

<template>
  <FormDialog v-model="open" :title="e(kind)" :width="920" :submit="add" :submit-label="e('add')" :disabled="!!fault">
    <div class="part">
      <div class="pairs">
        <el-form-item :label="common('name')">
          <el-input v-model="form.name" required pattern=".*\S.*" maxlength="64" />
        </el-form-item>
        <el-form-item v-if="kind !== 'shape'" :label="e('tier')">
          <el-select v-model="form.tierId" :options="before.tiers" :props="{ value: 'id', label: 'name' }" />
        </el-form-item>
        <el-form-item v-for="measure in parts[kind].measures" :key="measure" :label="e(measure)">
          <el-input-number
            v-model="form[measure]"
            controls-position="right"
            :value-on-clear="Math.max(0, ranges[measure][0])"
            :precision="0"
            :min="ranges[measure][0]"
            :max="ranges[measure][1]"
          />
        </el-form-item>
        <template v-if="kind === 'straight' || kind === 'curved'">
          <el-form-item :label="e('rowNames')"><el-select v-model="form.rowNames" :options="rowNames" /></el-form-item>
          <el-form-item :label="e('numbering')"
            ><el-select v-model="form.numbering" :options="numberings"
          /></el-form-item>
        </template>
      </div>
      <div>
        <div class="card flush map">
          <SeatCanvas
            every-seat
            mode="point"
            :layout="after"
            :selected="added"
            :labels="canvasLabels()"
            @point="place"
          />
        </div>
        <p class="hint">{{ e('placeHint') }}</p>
        <strong v-if="added.length > 0">+ {{ t('seatCount', { count: added.length }) }}</strong>
      </div>
    </div>
    <ErrorAlert :error="fault" />
  </FormDialog>
</template>

<style scoped>
.part {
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

.el-input-number {
  width: 100%;
}

.map {
  height: 360px;
  overflow: hidden;
}

@media (max-width: 719px) {
  .part {
    grid-template-columns: 1fr;
  }
}
</style>
