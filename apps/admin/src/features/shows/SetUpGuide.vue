<script setup lang="ts">
import { api, defineMessages, useLoad } from '@frontrow/web';
import { computed } from 'vue';
import { wholeList } from '@/shared';

const t = defineMessages({
  title: { zh: '三步开售', en: 'Three steps to a sale' },
  again: { zh: '再卖一场', en: 'Sell another show' },
  plan: { zh: '添加场馆和座位图', en: 'Add a venue and its seats' },
  planAbout: { zh: '导入 pretix 文件，或者直接绘制。', en: 'Import a pretix file, or draw the rows.' },
  planAction: { zh: '前往场馆', en: 'Go to venues' },
  show: { zh: '创建场次', en: 'Create a show' },
  showAbout: {
    zh: '赛事、战队、票价和开售时间，一页填完。',
    en: 'Tournament, teams, prices and sale times, on one page.',
  },
  showAction: { zh: '新建场次', en: 'New show' },
  publish: { zh: '检查并发布', en: 'Check and publish' },
  publishAbout: { zh: '发布检查会列出还缺什么。', en: 'A checklist says what is missing.' },
  publishAction: { zh: '打开草稿', en: 'Open the draft | Open the drafts' },
});

const progress = useLoad(async () => {
  const [plans, shows] = await Promise.all([
    api.get('/api/admin/plans', { params: { query: { limit: 1 } } }),
    api.get('/api/admin/shows', { params: { query: { ...wholeList, when: 'upcoming' } } }),
  ]);
  const drafts = shows.items.filter(({ status }) => status === 'draft');
  return { hasPlan: plans.items.length > 0, drafts, hasSold: shows.items.some(({ sale }) => sale) };
});

const steps = computed(() => {
  const { hasPlan = false, drafts = [] } = progress.data ?? {};
  const [first, second] = drafts;
  return [
    { name: 'plan', isDone: hasPlan, to: '/venues' },
    { name: 'show', isDone: !!first, to: '/shows/new' },
    { name: 'publish', isDone: false, to: first && (second ? '/shows?list=drafts' : `/shows/${first.id}`) },
  ] as const;
});
const next = computed(() => steps.value.find(({ isDone }) => !isDone)?.name);
</script>

<template>
  <section v-if="progress.data" class="card guide">
    <h2>{{ t(progress.data.hasSold ? 'again' : 'title') }}</h2>
    <ol>
      <li v-for="({ name, isDone, to }, index) in steps" :key="name" :aria-current="name === next ? 'step' : undefined">
        <b :class="{ done: isDone }">{{ isDone ? '✓' : index + 1 }}</b>
        <div>
          <strong>{{ t(name) }}</strong>
          <p class="muted">{{ t(`${name}About`) }}</p>
          <el-button v-if="to" :type="name === next ? 'primary' : 'default'" @click="$router.push(to)">
            {{ t(`${name}Action`, { count: name === 'publish' ? progress.data.drafts.length : 1 }) }}
          </el-button>
        </div>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.guide {
  margin-bottom: 16px;
}

ol {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(240px, 100%), 1fr));
  gap: 20px;
  margin: 0;
  padding: 0;
}

li {
  display: flex;
  gap: 12px;
}

p {
  margin: 2px 0 10px;
}

b {
  flex: 0 0 28px;
  height: 28px;
  border-radius: 50%;
  background: var(--line);
  line-height: 28px;
  text-align: center;
}

.done {
  background: var(--el-color-primary-light-9);
  color: var(--el-color-primary);
}

[aria-current] b {
  background: var(--el-color-primary);
  color: var(--surface);
}
</style>
