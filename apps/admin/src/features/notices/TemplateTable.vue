<script setup lang="ts">
import { api, say, useLoad, type Schemas } from '@frontrow/web';
import { shallowRef } from 'vue';
import { AsyncState, useStaff } from '@/shared';
import { t } from './messages';
import TemplateDialog from './TemplateDialog.vue';

type Kind = Schemas['NoticeKindView'];
type Way = Kind['ways'][number];

const staff = useStaff();
const kinds = useLoad(() => api.get('/api/admin/notice-kinds'));
const editing = shallowRef<Kind>();

function tagFor({ templates }: Kind, way: Way): { text: string; type: 'success' | 'info' | 'danger' } {
  const codes = templates.filter((template) => template.way === way).map(({ code }) => code);
  if (!kinds.data?.connected.includes(way)) return { text: t('notConnected'), type: 'info' };
  if (codes.length > 0) return { text: codes.join(', '), type: 'success' };
  if (kinds.data.lenient.includes(way)) return { text: t('sandbox'), type: 'info' };
  return { text: t('notSet'), type: way === 'sms' ? 'danger' : 'info' };
}
</script>

<template>
  <AsyncState v-slot="{ data }" :load="kinds">
    <div class="grid">
      <section v-for="kind in data.items" :key="kind.kind" class="card stack kind" :aria-label="say(kind.title)">
        <div class="row spread">
          <h3>{{ say(kind.title) }}</h3>
          <el-button v-if="staff.can('operator')" size="small" @click="editing = kind">{{
            t('setTemplates')
          }}</el-button>
        </div>
        <p class="muted">{{ say(kind.text) }}</p>
        <div class="row">
          <el-tag v-for="way in kind.ways" :key="way" :type="tagFor(kind, way).type">
            {{ t(way) }} · {{ tagFor(kind, way).text }}
          </el-tag>
        </div>
      </section>
    </div>
    <TemplateDialog v-if="editing" :kind="editing" @close="editing = undefined" @done="kinds.reload()" />
  </AsyncState>
</template>

<style scoped>
h3,
p {
  margin: 0;
}

.kind p {
  flex: 1;
  overflow-wrap: anywhere;
}

.el-tag {
  height: auto;
  padding-block: 4px;
  overflow-wrap: anywhere;
  white-space: normal;
}
</style>
