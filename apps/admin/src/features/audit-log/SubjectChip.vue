<script setup lang="ts">
import { TopRight } from '@element-plus/icons-vue';
import { say, type Schemas } from '@frontrow/web';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { subjectKinds } from './actions';
import { t } from './messages';

const { subject, siblings, name } = defineProps<{
  subject: Schemas['AuditSubject'];
  siblings: Schemas['AuditSubject'][];
  name?: string;
}>();
defineEmits<{ history: [] }>();

const router = useRouter();

/** The end of the id tells two things of a kind apart. */
const label = computed(() => {
  const [zh = '', en = ''] = subjectKinds[subject.kind] ?? [];
  return [say({ zh, en }), name ?? `#${subject.id.slice(-4)}`].filter(Boolean).join(name ? ' · ' : ' ');
});

/** The thing's own page is the shortest whose address takes its id, and no id that the entry lacks. */
const page = computed(
  () =>
    router
      .getRoutes()
      .filter(({ path }) => path.includes(`:${subject.kind}`))
      .map(({ path }) =>
        path
          .replace(/\/:\w+\?/g, '')
          .replace(/:(\w+)/g, (slot, kind) => [subject, ...siblings].find((one) => one.kind === kind)?.id ?? slot),
      )
      .filter((path) => !path.includes(':'))
      .sort((a, b) => a.length - b.length)[0],
);
</script>

<template>
  <span class="chip">
    <el-button link :title="t('history')" @click="$emit('history')">{{ label }}</el-button>
    <RouterLink v-if="page" :to="page" :aria-label="`${t('open')} ${label}`"
      ><el-icon><TopRight /></el-icon
    ></RouterLink>
  </span>
</template>

<style scoped>
.chip {
  display: inline-flex;
  align-items: center;
  padding: 0 4px;
  border-radius: 6px;
  background: var(--page);
}

.el-button {
  height: auto;
  text-align: left;
  white-space: normal;
}

a {
  display: flex;
}
</style>
