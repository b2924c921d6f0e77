<script setup lang="ts">
import { describeSeat, isFree, seatsWhere, sectionOf } from '@frontrow/seat-map';
import { api, formatPlace, useLoad, type Schemas } from '@frontrow/web';
import { ElMessage } from 'element-plus';
import { computed, ref, watch } from 'vue';
import { AsyncState, common, FormDialog } from '@/shared';
import { readLayout } from '../venues/read-layout';
import { t } from './messages';

const { ticketId, showId, from } = defineProps<{ ticketId: string; showId: string; from: Schemas['Place'] }>();
const open = defineModel<boolean>({ required: true });

const section = ref<number>();
const seat = ref<number>();
watch(section, () => (seat.value = undefined));

const plan = useLoad(async () => {
  const params = { path: { showId } };
  const [layout, { bitmap = '' }] = await Promise.all([
    api.get('/api/admin/shows/{showId}', { params }).then(({ layoutHash }) => readLayout(layoutHash)),
    api.get('/api/shows/{showId}/availability', { params }),
  ]);
  const bits = Uint8Array.from(atob(bitmap), (byte) => byte.charCodeAt(0));
  const free = seatsWhere(layout, (each) => isFree(bits, each));
  const withRoom = [...new Set(free.map((each) => sectionOf(layout, each)))];
  section.value ??= withRoom.find((each) => each === sectionOf(layout, from.seat)) ?? withRoom[0];
  return { layout, free, sections: withRoom.map((value) => ({ value, label: layout.sections[value]?.name ?? '' })) };
});

/** The places of an unnumbered area have one name, so only one of them is offered. */
const seats = computed(() => {
  if (!plan.data) return [];
  const { layout, free } = plan.data;
  const named = free.flatMap((value) => {
    const place = sectionOf(layout, value) === section.value && describeSeat(layout, value);
    return place ? { value, label: `${formatPlace(place)} (${place.tierName})` } : [];
  });
  return [...new Map(named.map((option) => [option.label, option])).values()];
});

async function submit(): Promise<void> {
  const request = { params: { path: { ticketId } }, body: { seat: seat.value as number } };
  await api.post('/api/admin/tickets/{ticketId}/move', request).catch((error: unknown) => {
    void plan.reload();
    throw error;
  });
  ElMessage.success(t('moveDone'));
}
</script>

<template>
  <FormDialog v-model="open" :title="t('move')" :submit="submit" :submit-label="t('moveNow')" :disabled="seat == null">
    <p class="muted">{{ t('moveHint', { place: formatPlace(from) }) }}</p>
    <AsyncState v-slot="{ data }" :load="plan" :empty="({ free }) => !free.length" :empty-text="t('noFreeSeat')">
      <el-form-item :label="common('section')">
        <el-select-v2 v-model="section" filterable :options="data.sections" />
      </el-form-item>
      <el-form-item :label="t('newSeat')">
        <el-select-v2 v-model="seat" filterable :options="seats" :placeholder="t('chooseSeat')" />
      </el-form-item>
    </AsyncState>
  </FormDialog>
</template>
