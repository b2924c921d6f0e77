<script setup lang="ts">
import { api, useLoad, type Schemas } from '@frontrow/web';
import { reactive } from 'vue';
import { AsyncState, common, FilePicker, PageHeader, useCommand, WordsInput } from '@/shared';
import { t } from './messages';

type Organiser = Schemas['Organiser'];

const organiser = useLoad(async () => {
  const { name, logoUrl, terms, icpNumber } = await api.get('/api/site');
  return reactive({ name, logoUrl, terms, icpNumber });
});

const save = useCommand(
  (form: Organiser) =>
    api.put('/api/admin/organiser', { body: { ...form, icpNumber: form.icpNumber?.trim() || null } }),
  () => common('saved'),
);

async function uploadLogo(form: Organiser, file: File): Promise<void> {
  form.logoUrl = (await api.post('/api/admin/images', { body: file })).url;
}
</script>

<template>
  <PageHeader :title="t('organiser')" :subtitle="t('hint')" />
  <AsyncState v-slot="{ data: form }" :load="organiser">
    <el-form class="card narrow" label-position="top" @submit.prevent="save.run(form)">
      <WordsInput v-model="form.name" :label="common('name')" />
      <el-form-item :label="t('logo')">
        <div v-if="form.logoUrl" class="row">
          <img :src="form.logoUrl" :alt="t('logo')" height="56" />
          <el-button @click="form.logoUrl = null">{{ t('remove') }}</el-button>
        </div>
        <FilePicker v-else accept="image/*" :hint="t('logoHint')" :upload="(file) => uploadLogo(form, file)" />
      </el-form-item>
      <WordsInput v-model="form.terms" prose :label="t('terms')" />
      <el-form-item :label="t('icp')"
        ><el-input v-model="form.icpNumber" maxlength="60" placeholder="沪ICP备00000000号-1"
      /></el-form-item>
      <el-button type="primary" native-type="submit" :loading="save.busy">{{ common('save') }}</el-button>
    </el-form>
  </AsyncState>
</template>

<style scoped>
img {
  max-width: 220px;
  object-fit: contain;
}
</style>
