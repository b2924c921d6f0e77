<script setup lang="ts">
import { api, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { FormDialog } from '@/shared';
import { newMatchForm, toMatchForm, USUAL_ZONE } from './match-form';
import MatchFields from './MatchFields.vue';
import { t } from './messages';

const { tournamentId } = defineProps<{ tournamentId: string }>();
defineEmits<{ done: [match: Schemas['Match']] }>();

const isOpen = ref(false);
const form = ref(newMatchForm());
const matchId = ref<string>();
const zone = ref(USUAL_ZONE);

function open(timeZone: string, match?: Schemas['ShowMatch']): void {
  form.value = match ? toMatchForm(match) : newMatchForm(form.value);
  [zone.value, matchId.value, isOpen.value] = [timeZone, match?.id, true];
}

function save(): Promise<Schemas['Match']> {
  const body = form.value;
  if (matchId.value)
    return api.put('/api/admin/matches/{matchId}', { params: { path: { matchId: matchId.value } }, body });
  return api.post('/api/admin/tournaments/{tournamentId}/matches', { params: { path: { tournamentId } }, body });
}

defineExpose({ open });
</script>

<template>
  <FormDialog
    v-model="isOpen"
    :title="t(matchId ? 'edit' : 'add')"
    :submit="save"
    :width="620"
    @done="$emit('done', $event)"
  >
    <MatchFields v-model="form" :time-zone="zone" />
    <p v-if="matchId" class="hint">{{ t('holdersAreTold') }}</p>
  </FormDialog>
</template>
