<script setup lang="ts">
import { api } from '@frontrow/web';
import { ElMessage } from 'element-plus';
import { ref, shallowRef } from 'vue';
import { AsyncState, FormDialog } from '@/shared';
import { t } from './messages';
import ShowChecklist from './ShowChecklist.vue';
import { useChecklist } from './use-checklist';

defineEmits<{ done: [] }>();

const isOpen = ref(false);
const shows = shallowRef<{ id: string }[]>([]);
const checklist = useChecklist(() => shows.value);
let saleId: string | undefined;

/** With `ofSaleId`, these are all the shows of that sale, which is published with them. */
function open(chosen: { id: string }[], ofSaleId?: string): void {
  [shows.value, saleId, isOpen.value] = [[...chosen], ofSaleId, true];
}

async function publish(): Promise<void> {
  if (saleId) await api.post('/api/admin/sales/{saleId}/publish', { params: { path: { saleId } } });
  else await api.post('/api/admin/shows/publish', { body: { showIds: shows.value.map(({ id }) => id) } });
  ElMessage.success(t('published'));
}

defineExpose({ open });
</script>

<template>
  <FormDialog
    v-model="isOpen"
    :title="t('publishTitle')"
    :submit="publish"
    :submit-label="t('publish')"
    :disabled="!checklist.data?.ready"
    @done="$emit('done')"
  >
    <AsyncState v-slot="{ data }" :load="checklist"><ShowChecklist :checklist="data" /></AsyncState>
    <p class="muted">{{ t('publishAbout') }}</p>
  </FormDialog>
</template>
