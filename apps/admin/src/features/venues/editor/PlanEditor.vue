<script setup lang="ts">
import { RefreshLeft, RefreshRight } from '@element-plus/icons-vue';
import { countSeats, seatsWhere, setFocalPoint, type Layout, type Point } from '@frontrow/seat-map';
import { api, type Schemas } from '@frontrow/web';
import { ElMessage } from 'element-plus';
import { computed, ref, shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import { common, FormDialog, PageHeader, SeatSelector } from '@/shared';
import ColorKey from '../ColorKey.vue';
import { t } from '../messages';
import PlanChanges from '../PlanChanges.vue';
import BuildPanel from './BuildPanel.vue';
import { colorings, type ColorBy } from './colorings';
import { e } from './messages';
import SelectionPanel from './SelectionPanel.vue';
import TiersAndGates from './TiersAndGates.vue';
import { useDraft } from './use-draft';
import { useEditorGuards } from './use-editor-guards';

const props = defineProps<{ venueId: string; plan?: Schemas['Plan']; layout: Layout }>();

const router = useRouter();
const saved = shallowRef({ plan: props.plan, layout: props.layout });
const draft = useDraft(props.layout);
const selected = shallowRef<readonly number[]>([]);
const [pointing, reviewing, name] = [ref(false), ref(false), ref(props.plan?.name ?? '')];
const colorBy = ref<ColorBy>('tier');

const unsaved = computed(() => draft.layout !== saved.value.layout);
const capacity = computed(() => countSeats(draft.layout));
const coloring = computed(() => {
  const { key, entryOf } = colorings[colorBy.value](draft.layout);
  const entries = key.map((entry) => ({ ...entry, seats: 0 }));
  for (const seat of seatsWhere(draft.layout, () => true)) {
    const entry = entries[entryOf(seat)];
    if (entry) entry.seats++;
  }
  return { entries, seatColor: (seat: number) => key[entryOf(seat)]?.color ?? '' };
});

useEditorGuards(draft, () => unsaved.value);
// Removing or undoing may have taken selected seats away.
watch(capacity, () => (selected.value = []));

function focusOn(point: Point): void {
  draft.edit((layout) => setFocalPoint(layout, point));
  pointing.value = false;
}

async function save(): Promise<void> {
  const [{ plan: last }, { layout }, { venueId }] = [saved.value, draft, props];
  const body = { name: name.value, layout: { ...layout } };
  const plan = await (last
    ? api.put('/api/admin/plans/{planId}', {
        params: { path: { planId: last.id } },
        body: { ...body, version: last.version },
      })
    : api.post('/api/admin/venues/{venueId}/plans', { params: { path: { venueId } }, body }));
  saved.value = { plan, layout };
  // A saved seat keeps its index for ever, so adding it can no longer be undone.
  draft.past = draft.past.filter(({ seats }) => seats.x.length === layout.seats.x.length);
  ElMessage.success(common('saved'));
  if (!last) await router.replace(`/venues/${venueId}/plans/${plan.id}`);
}
</script>

<template>
  <PageHeader
    :back="`/venues/${venueId}`"
    :title="saved.plan?.name ?? e('newPlan')"
    :subtitle="t('seatCount', { count: capacity })"
  >
    <template #status
      ><el-tag v-if="unsaved" type="warning">{{ e('unsaved') }}</el-tag></template
    >
    <el-button :icon="RefreshLeft" :disabled="draft.past.length === 0" @click="draft.undo()">{{ e('undo') }}</el-button>
    <el-button :icon="RefreshRight" :disabled="draft.future.length === 0" @click="draft.redo()">{{
      e('redo')
    }}</el-button>
    <el-button type="primary" :disabled="capacity === 0" @click="reviewing = true">{{ e('review') }}</el-button>
  </PageHeader>
  <div class="editor">
    <SeatSelector
      v-model="selected"
      class="plan"
      show-focal-point
      :layout="draft.layout"
      :seat-color="coloring.seatColor"
      :pointing="pointing"
      @point="focusOn"
    >
      <template #tools>
        <el-select v-model="colorBy" class="color-by" :aria-label="e('colorBy')">
          <template #prefix>{{ e('colorBy') }}</template>
          <el-option v-for="(_, what) in colorings" :key="what" :value="what" :label="e(what)" />
        </el-select>
      </template>
      <ColorKey :entries="coloring.entries" />
    </SeatSelector>
    <div class="stack">
      <SelectionPanel v-if="capacity > 0" :draft="draft" :seats="selected" @set="colorBy = $event" />
      <BuildPanel v-model:pointing="pointing" :draft="draft" />
      <TiersAndGates :draft="draft" />
    </div>
  </div>
  <FormDialog v-model="reviewing" :title="e('review')" :submit="save">
    <el-form-item :label="t('planName')"
      ><el-input v-model="name" required pattern=".*\S.*" maxlength="200"
    /></el-form-item>
    <PlanChanges v-if="saved.plan" :before="saved.layout" :after="draft.layout" />
    <p v-else>{{ t('seatCount', { count: capacity }) }}</p>
  </FormDialog>
</template>

<style scoped>
.editor {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 16px;
}

.color-by {
  width: 250px;
}

@media (min-width: 1100px) {
  .editor {
    grid-template-columns: minmax(0, 1fr) 310px;
  }

  .plan {
    position: sticky;
    top: 16px;
  }
}
</style>
