<script setup lang="ts">
import { SeatCanvas } from '@frontrow/seat-canvas';
import { api, isRefusal, useLoad } from '@frontrow/web';
import { computed, ref, shallowRef } from 'vue';
import { AsyncState, canvasLabels, FormDialog } from '@/shared';
import ColorKey from '../venues/ColorKey.vue';
import { readLayout } from '../venues/read-layout';
import { t } from './messages';
import PlanField from './PlanField.vue';
import PriceFields from './PriceFields.vue';
import type { Show } from './show-tab';
import { pricesFor } from './tiers';

const { show } = defineProps<{ show: Show }>();
defineEmits<{ done: [] }>();
const isOpen = defineModel<boolean>({ required: true });

const UNCHANGED = '#cfd5d1';
const colors = { retiered: '#2563eb', relabelled: '#d97706', added: '#2b7f3e', removed: '#c93434', inUse: '#7c3aed' };
type Change = keyof typeof colors;

const path = { showId: show.id };
const planId = ref(show.planId);
const prices = ref(show.prices);
const inUse = shallowRef<number[]>([]);
const side = ref<'before' | 'after'>('after');

const preview = useLoad(async () => {
  inUse.value = [];
  const found = await api.get('/api/admin/shows/{showId}/plan-preview', {
    params: { path, query: { planId: planId.value } },
  });
  const [before, after] = await Promise.all([readLayout(show.layoutHash), readLayout(found.layoutHash)]);
  side.value = found.removed.length > 0 ? 'before' : 'after';
  return { ...found, before, after };
}, planId);
const isSame = computed(() => planId.value === show.planId && preview.data?.layoutHash === show.layoutHash);
const changes = computed(() =>
  (Object.keys(colors) as Change[])
    .map((change) => ({ change, seats: change === 'inUse' ? inUse.value : (preview.data?.[change] ?? []) }))
    .filter(({ change, seats }) => change !== 'inUse' || seats.length > 0),
);
const seatColors = computed(
  () => new Map(changes.value.flatMap(({ change, seats }) => seats.map((seat) => [seat, colors[change]]))),
);

async function apply(): Promise<void> {
  const body = {
    planId: planId.value,
    layoutHash: preview.data?.layoutHash ?? '',
    prices: pricesFor(preview.data, prices.value),
  };
  try {
    await api.put('/api/admin/shows/{showId}/plan', { params: { path }, body });
  } catch (error) {
    if (isRefusal(error, 'SEATS_IN_USE')) [inUse.value, side.value] = [error.problem.seats ?? [], 'before'];
    throw error;
  }
}
</script>

<template>
  <FormDialog
    v-model="isOpen"
    :title="t('changePlan')"
    :submit="apply"
    :submit-label="t('applyPlan')"
    :disabled="!preview.data || isSame"
    :width="820"
    @done="$emit('done')"
  >
    <PlanField v-model="planId" :venue-id="show.status === 'published' ? show.venueId : undefined" />
    <AsyncState v-slot="{ data }" :load="preview" :empty="() => isSame" :empty-text="t('samePlan')">
      <div class="stack">
        <div class="row spread">
          <ColorKey
            :entries="
              changes.map(({ change, seats }) => ({ name: t(change), color: colors[change], seats: seats.length }))
            "
          />
          <el-radio-group v-model="side" size="small">
            <el-radio-button value="before" :label="t('before')" />
            <el-radio-button value="after" :label="t('after')" />
          </el-radio-group>
        </div>
        <SeatCanvas
          class="map"
          :layout="data[side]"
          :labels="canvasLabels()"
          :seat-color="(seat) => seatColors.get(seat) ?? UNCHANGED"
          every-seat
        />
        <PriceFields v-model="prices" :tiers="data.tiers" required />
      </div>
      <p class="hint">{{ t('planRule') }}</p>
    </AsyncState>
  </FormDialog>
</template>

<style scoped>
.map {
  height: 320px;
}
</style>
