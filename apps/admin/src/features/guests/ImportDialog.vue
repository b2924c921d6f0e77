<script setup lang="ts">
import { api, useLoad, type Schemas } from '@frontrow/web';
import { computed, ref, shallowRef } from 'vue';
import { AsyncState, FilePicker, FormDialog } from '@/shared';
import type { Allotment } from '../allotments/allotments';
import type { CompTerms } from './comp-terms';
import CompTermsFields from './CompTermsFields.vue';
import GuestListPreview from './GuestListPreview.vue';
import { t } from './messages';

const { showId, allotmentId } = defineProps<{ showId: string; allotments: Allotment[]; allotmentId: string }>();
const open = defineModel<boolean>({ required: true });

const terms = ref<CompTerms>({ allotmentId, source: 'comp' });
const file = shallowRef<Blob>();
const request = computed(() => ({ params: { path: { showId }, query: { ...terms.value } }, body: file.value as Blob }));
const preview = useLoad(
  async () => file.value && api.post('/api/admin/shows/{showId}/guest-list-previews', request.value),
  request,
);
const isReady = computed(() => !!preview.data?.added && preview.data.errors.length === 0);

/** A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile. */
async function choose(chosen: File): Promise<void> {
  file.value = new Blob([await chosen.arrayBuffer()]);
}

function submit(): Promise<Schemas['GuestCounts']> {
  return api.post('/api/admin/shows/{showId}/guest-lists', request.value);
}
</script>

<template>
  <FormDialog
    v-model="open"
    :title="t('import')"
    :submit="submit"
    :submit-label="t('issue')"
    :disabled="!isReady"
    :width="720"
  >
    <CompTermsFields v-model="terms" :allotments="allotments" />
    <div class="stack">
      <FilePicker :upload="choose" accept=".csv,.xlsx,.txt" :hint="t('fileHint')" />
      <AsyncState v-if="file" v-slot="{ data }" :load="preview"
        ><GuestListPreview v-if="data" :preview="data"
      /></AsyncState>
    </div>
  </FormDialog>
</template>
