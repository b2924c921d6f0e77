<script setup lang="ts">
import { api, language, type Schemas } from '@frontrow/web';
import { computed, ref } from 'vue';
import { useCommand } from '@/shared';
import { t } from './messages';

const languageNames = { zh: '中文', en: 'English' };

const { match } = defineProps<{ match: Schemas['Coverage'] }>();
const draft = ref({ language: language.value, text: '' });
// The match is read through a cache, so what was done here shows ahead of it.
const added = ref<Schemas['CommentaryLine'][]>([]);
const withdrawn = ref(new Set<string>());
const lines = computed(() =>
  [...added.value.filter(({ id }) => !match.commentary.some((line) => line.id === id)), ...match.commentary].filter(
    ({ id }) => !withdrawn.value.has(id),
  ),
);

const publish = useCommand(async () => {
  const request = { params: { path: { matchId: match.id } }, body: draft.value };
  added.value.unshift(await api.post('/api/admin/matches/{matchId}/commentary', request));
  draft.value.text = '';
});
const withdraw = useCommand(async (lineId: string) => {
  const path = { matchId: match.id, lineId };
  await api.delete('/api/admin/matches/{matchId}/commentary/{lineId}', { params: { path } });
  withdrawn.value.add(lineId);
});
</script>

<template>
  <form class="stack" @submit.prevent="publish.run()">
    <el-input v-model="draft.text" maxlength="300" :placeholder="t('line')" :aria-label="t('line')" />
    <div class="row spread">
      <el-radio-group v-model="draft.language">
        <el-radio-button v-for="(name, value) in languageNames" :key="value" :value="value">{{ name }}</el-radio-button>
      </el-radio-group>
      <el-button type="primary" native-type="submit" :disabled="!draft.text.trim()" :loading="publish.busy">
        {{ t('publish') }}
      </el-button>
    </div>
    <ol class="entries">
      <li v-for="line in lines" :key="line.id">
        <el-tag type="info">{{ languageNames[line.language] }}</el-tag>
        <span>{{ line.text }}</span>
        <el-button link type="danger" @click="withdraw.run(line.id)">{{ t('withdraw') }}</el-button>
      </li>
    </ol>
  </form>
</template>
