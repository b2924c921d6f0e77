<script setup lang="ts">
import { api, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { common, FormDialog, WordsInput } from '@/shared';
import { t } from './messages';

type Tournament = Schemas['Tournament'];
const { tournament } = defineProps<{ tournament?: Tournament }>();
defineEmits<{ done: [tournament: Tournament] }>();

const blank = { name: { zh: '', en: '' }, game: '' };
const isOpen = ref(false);
const form = ref<Schemas['TournamentInput']>(blank);

function open(): void {
  const { name, game } = tournament ?? blank;
  [form.value, isOpen.value] = [{ name, game }, true];
}

function save(): Promise<Tournament> {
  const body = form.value;
  if (!tournament) return api.post('/api/admin/tournaments', { body });
  return api.put('/api/admin/tournaments/{tournamentId}', { params: { path: { tournamentId: tournament.id } }, body });
}

defineExpose({ open });
</script>

<template>
  <FormDialog v-model="isOpen" :title="t(tournament ? 'edit' : 'add')" :submit="save" @done="$emit('done', $event)">
    <WordsInput v-model="form.name" :label="common('name')" />
    <el-form-item :label="t('game')"><el-input v-model="form.game" required maxlength="100" /></el-form-item>
  </FormDialog>
</template>
