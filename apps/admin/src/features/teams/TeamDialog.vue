<script setup lang="ts">
import { api, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { common, FormDialog, ImageInput, WordsInput } from '@/shared';
import { t } from './messages';

type Team = Schemas['Team'];
defineEmits<{ done: [team: Team] }>();

const blank = { name: { zh: '', en: '' }, shortName: '', logoUrl: null };
const isOpen = ref(false);
const form = ref<Schemas['TeamInput']>(blank);
const teamId = ref<string>();

function open({ id, ...team }: Partial<Team> = {}): void {
  [teamId.value, form.value, isOpen.value] = [id, { ...blank, ...team }, true];
}

function save(): Promise<Team> {
  const body = form.value;
  if (!teamId.value) return api.post('/api/admin/teams', { body });
  return api.put('/api/admin/teams/{teamId}', { params: { path: { teamId: teamId.value } }, body });
}

defineExpose({ open });
</script>

<template>
  <FormDialog v-model="isOpen" :title="t(teamId ? 'edit' : 'add')" :submit="save" @done="$emit('done', $event)">
    <WordsInput v-model="form.name" :label="common('name')" />
    <el-form-item :label="t('shortName')">
      <el-input v-model.trim="form.shortName" required maxlength="12" pattern="\S+" />
      <p class="hint">{{ t('shortNameHint') }}</p>
    </el-form-item>
    <el-form-item :label="t('logo')"><ImageInput v-model="form.logoUrl" :advice="t('logoAdvice')" /></el-form-item>
  </FormDialog>
</template>
