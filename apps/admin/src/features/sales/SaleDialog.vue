<script setup lang="ts">
import { api, formatInstant, say, useLoad, type Schemas } from '@frontrow/web';
import { computed, ref, shallowRef, watch } from 'vue';
import { common, ErrorAlert, FieldGuard, FormDialog, wholeList, WordsInput } from '@/shared';
import { t } from './messages';
import type { Sale } from './sale-tab';
import { newSaleWindow, zoneOfSale } from './sale-window';
import SaleWindowFields from './SaleWindowFields.vue';

type Heading = Schemas['ShowHeading'];
const { sale } = defineProps<{ sale?: Sale }>();
defineEmits<{ done: [sale: Sale] }>();

const isOpen = ref(false);
const given = shallowRef<Heading[]>([]);
const showIds = ref<string[]>([]);
const name = ref({ zh: '', en: '' });
const terms = ref(newSaleWindow(''));

const upcoming = useLoad(
  async () =>
    isOpen.value
      ? (await api.get('/api/admin/shows', { params: { query: { ...wholeList, when: 'upcoming' } } })).items
      : [],
  isOpen,
);
const choices = computed((): Heading[] => {
  const joinable = sale && sale.status !== 'draft' ? ['published'] : ['published', 'draft'];
  const free = upcoming.data?.filter(({ saleId, status }) => !saleId && joinable.includes(status)) ?? [];
  return [...given.value, ...free.filter((show) => !given.value.some(({ id }) => id === show.id))];
});
const shows = computed(() => choices.value.filter(({ id }) => showIds.value.includes(id)));
const lastEnd = computed(() => shows.value.reduce((last, { endsAt }) => (endsAt > last ? endsAt : last), ''));
watch(lastEnd, (next, before) => {
  if (terms.value.closesAt === before) terms.value.closesAt = next;
});

function open(chosen: Heading[] = sale?.shows ?? []): void {
  [given.value, showIds.value, isOpen.value] = [chosen, chosen.map(({ id }) => id), true];
  const { opensAt, closesAt, maxPerAccount, waitingRoom } = sale ?? newSaleWindow(lastEnd.value);
  terms.value = { opensAt, closesAt, maxPerAccount, waitingRoom };
  name.value = sale?.name ??
    (chosen.length === 1 ? chosen[0]?.title : chosen[0]?.matches[0]?.stage) ?? { zh: '', en: '' };
}

function save(): Promise<Sale> {
  const body = { ...terms.value, name: name.value, showIds: showIds.value };
  if (!sale) return api.post('/api/admin/sales', { body });
  return api.put('/api/admin/sales/{saleId}', { params: { path: { saleId: sale.id } }, body });
}

defineExpose({ open });
</script>

<template>
  <FormDialog
    v-model="isOpen"
    :title="t(sale ? 'edit' : 'add')"
    :submit="save"
    :width="620"
    @done="$emit('done', $event)"
  >
    <el-form-item :label="t('shows')">
      <el-select
        v-model="showIds"
        multiple
        filterable
        :multiple-limit="200"
        :placeholder="t('chooseShows')"
        :no-data-text="t('noFreeShows')"
      >
        <el-option v-for="{ id, title, doorsAt, timeZone } in choices" :key="id" :value="id" :label="say(title)">
          {{ say(title) }} <small class="muted">{{ formatInstant(doorsAt, timeZone, 'dayTime') }}</small>
        </el-option>
      </el-select>
      <FieldGuard :fault="showIds.length === 0 && t('chooseShows')" />
      <ErrorAlert :error="upcoming.error" />
    </el-form-item>
    <WordsInput v-model="name" :label="common('name')" />
    <SaleWindowFields v-model="terms" :time-zone="zoneOfSale({ shows })" />
  </FormDialog>
</template>
