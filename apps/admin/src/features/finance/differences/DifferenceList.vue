<script setup lang="ts">
import { api, say, usePages, type Schemas } from '@frontrow/web';
import { AsyncState, common, confirmAction, ErrorAlert } from '@/shared';
import { refreshAlerts } from '../alerts/alerts';
import DifferenceCard from './DifferenceCard.vue';
import { t } from './messages';

type Difference = Schemas['Difference'];

const { day, status } = defineProps<{ day?: string; status: Difference['status'][] }>();
const emit = defineEmits<{ resolved: [] }>();

const pages = usePages((after) => api.get('/api/admin/differences', { params: { query: { day, status, after } } }));

/** It stays where it was in the list, so that the next one does not jump under the pointer. */
function resolve({ id: differenceId, meaning }: Difference): Promise<boolean> {
  const run = async (note: string): Promise<void> => {
    const params = { path: { differenceId } };
    const resolved = await api.put('/api/admin/differences/{differenceId}/resolution', { params, body: { note } });
    const { items = [], next = null } = pages.data ?? {};
    pages.data = { items: items.map((each) => (each.id === differenceId ? resolved : each)), next };
    emit('resolved');
    void refreshAlerts();
  };
  return confirmAction({
    title: say(meaning),
    message: t('resolveMessage'),
    confirmLabel: t('resolve'),
    note: 'required',
    run,
  });
}
</script>

<template>
  <div class="stack" :class="{ card: !pages.data?.items.length }">
    <AsyncState v-slot="{ data }" :load="pages" :empty="({ items }) => !items.length" :empty-text="t('none')">
      <DifferenceCard v-for="each in data.items" :key="each.id" :difference="each" @resolve="resolve(each)" />
      <ErrorAlert :error="pages.more.error" />
      <el-button v-if="data.next" text :loading="pages.more.busy" @click="pages.more.run()">{{
        common('more')
      }}</el-button>
    </AsyncState>
  </div>
</template>
