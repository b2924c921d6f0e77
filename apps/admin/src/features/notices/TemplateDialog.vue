<script setup lang="ts">
import { api, say, type Schemas } from '@frontrow/web';
import { reactive } from 'vue';
import { FormDialog } from '@/shared';
import { t } from './messages';

const { kind } = defineProps<{ kind: Schemas['NoticeKindView'] }>();
defineEmits<{ close: []; done: [] }>();

const languages = (['zh', 'en'] as const).map((language) => ({
  language,
  drafts: [...kind.ways].reverse().map((way) => {
    const saved = kind.templates.find((template) => template.way === way && template.language === language);
    return reactive({ way, language, code: saved?.code ?? '', keywords: [...(saved?.keywords ?? [])] });
  }),
}));

function save(): Promise<unknown> {
  const templates = languages.flatMap(({ drafts }) => drafts).filter(({ code }) => code);
  return api.put('/api/admin/notice-kinds/{kind}/templates', {
    params: { path: { kind: kind.kind } },
    body: { templates },
  });
}
</script>

<template>
  <FormDialog
    model-value
    :title="say(kind.title)"
    :width="680"
    :submit="save"
    @update:model-value="$emit('close')"
    @done="$emit('done')"
  >
    <section v-for="{ language, drafts } in languages" :key="language">
      <h3>{{ t('text') }} ({{ language === 'zh' ? '中文' : 'English' }})</h3>
      <p class="text" :lang="language">{{ kind.text[language] }}</p>
      <div class="fields">
        <template v-for="draft in drafts" :key="draft.way">
          <el-form-item :label="t(`${draft.way}Code`)">
            <el-input v-model.trim="draft.code" maxlength="80" pattern="[\w\-]+" />
          </el-form-item>
          <template v-if="draft.way === 'wechat' && draft.code">
            <el-form-item v-for="(param, index) in kind.params" :key="param" :label="t('keyword', { param })">
              <el-input
                v-model.trim="draft.keywords[index]"
                required
                maxlength="40"
                pattern="\w+"
                placeholder="thing1"
              />
            </el-form-item>
          </template>
        </template>
      </div>
    </section>
    <p class="hint">{{ t('templateHint') }}</p>
  </FormDialog>
</template>

<style scoped>
.text {
  margin: 8px 0 12px;
  padding: 10px 12px;
  border-radius: 8px;
  background: var(--page);
  user-select: all;
}
</style>
