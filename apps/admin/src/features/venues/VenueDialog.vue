<script setup lang="ts">
import { api, type Schemas } from '@frontrow/web';
import { ref, watch } from 'vue';
import { common, FormDialog, WordsInput } from '@/shared';
import { t } from './messages';

const { venue } = defineProps<{ venue?: Schemas['Venue'] }>();
const open = defineModel<boolean>({ required: true });
defineEmits<{ done: [venue: Schemas['Venue']] }>();

const zones = Intl.supportedValuesOf('timeZone').map((zone) => ({ value: zone, label: zone }));
const form = ref(filledIn());
watch(open, (isOpen) => isOpen && (form.value = filledIn()));

function filledIn(): Schemas['VenueInput'] {
  const blank = { zh: '', en: '' };
  return { name: venue?.name ?? blank, address: venue?.address ?? blank, timeZone: venue?.timeZone ?? 'Asia/Shanghai' };
}

function save(): Promise<Schemas['Venue']> {
  const body = form.value;
  if (!venue) return api.post('/api/admin/venues', { body });
  return api.put('/api/admin/venues/{venueId}', { params: { path: { venueId: venue.id } }, body });
}
</script>

<template>
  <FormDialog v-model="open" :title="t(venue ? 'editVenue' : 'addVenue')" :submit="save" @done="$emit('done', $event)">
    <WordsInput v-model="form.name" :label="common('name')" />
    <WordsInput v-model="form.address" :label="t('address')" />
    <el-form-item :label="t('timeZone')">
      <el-select-v2 v-model="form.timeZone" filterable :options="zones" />
      <p class="hint">{{ t('timeZoneHint') }}</p>
    </el-form-item>
  </FormDialog>
</template>
