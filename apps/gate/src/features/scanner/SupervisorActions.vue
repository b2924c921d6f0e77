<script setup lang="ts">
import { api, explain, useAction } from '@frontrow/web';
import { ref, useTemplateRef, watch } from 'vue';
import { t } from './messages';

const { ticketId, gate } = defineProps<{ ticketId: string; gate?: string; canOverride: boolean; canUndo: boolean }>();
const emit = defineEmits<{ begun: []; overridden: []; undone: [] }>();
const chosen = ref<'override' | 'undo'>();
const reason = ref('');
// Until it has the focus, keys are taken for a hand scanner's.
watch(useTemplateRef('field'), (field) => field?.focus());

function choose(action: 'override' | 'undo'): void {
  chosen.value = action;
  emit('begun');
}

const rule = useAction(async () => {
  const request = { params: { path: { ticketId } }, body: { reason: reason.value, gate } };
  if (chosen.value === 'undo') {
    await api.post('/api/admin/tickets/{ticketId}/undo-passage', request);
    emit('undone');
  } else {
    await api.post('/api/admin/tickets/{ticketId}/override-entry', request);
    emit('overridden');
  }
});
</script>

<template>
  <form v-if="chosen" class="stack" @submit.prevent="rule.run()">
    <input
      ref="field"
      v-model.trim="reason"
      required
      maxlength="500"
      :placeholder="t('reason')"
      :aria-label="t('reason')"
    />
    <p v-if="rule.error">{{ explain(rule.error) }}</p>
    <button :disabled="rule.busy">{{ t(chosen) }}</button>
  </form>
  <div v-else class="row">
    <button v-if="canUndo" class="grow" @click="choose('undo')">{{ t('undo') }}</button>
    <button v-if="canOverride" class="grow" @click="choose('override')">{{ t('override') }}</button>
  </div>
</template>

<style scoped>
button {
  border-color: currentcolor;
  background: none;
  color: inherit;
}
</style>
