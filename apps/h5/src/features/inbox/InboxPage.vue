<script setup lang="ts">
import { api, formatInstant, say, usePages } from '@frontrow/web';
import { watch } from 'vue';
import { AppPage, AsyncState, MoreButton } from '@/shared';
import { t } from './messages';
import { countUnread, unread } from './unread';

const notices = usePages((after) => api.get('/api/inbox', { params: { query: { after } } }));

// What was new stays marked for this visit.
watch(
  () => notices.data?.items[0],
  async (newest) => {
    if (!newest || newest.read) return;
    await api.post('/api/inbox/read', { body: { upTo: newest.id } }).catch(() => undefined);
    await countUnread();
  },
);
watch(unread, (now, before) => now > before && notices.data?.items[0]?.read !== false && notices.reload());
</script>

<template>
  <AppPage>
    <AsyncState :load="notices" :empty="({ items }) => items.length === 0" :empty-text="t('empty')" empty-icon="bell">
      <template #default="{ data }">
        <article v-for="notice in data.items" :key="notice.id" class="card stack tight">
          <div class="row">
            <h2 class="grow">{{ say(notice.title) }}</h2>
            <span v-if="!notice.read" class="new">{{ t('new') }}</span>
          </div>
          <p class="prose">{{ say(notice.body) }}</p>
          <div class="row">
            <time class="muted grow" :datetime="notice.createdAt">{{
              formatInstant(notice.createdAt, undefined)
            }}</time>
            <RouterLink v-if="notice.link" :to="notice.link" class="link">{{ t('view') }}</RouterLink>
          </div>
        </article>
        <MoreButton :pages="notices" />
      </template>
      <template #empty
        ><van-button to="/">{{ t('schedule') }}</van-button></template
      >
    </AsyncState>
  </AppPage>
</template>

<style scoped>
.new {
  padding: 1px 8px;
  border-radius: 10px;
  background: var(--accent);
  color: var(--on-accent);
  font-size: 12px;
  font-weight: 700;
}
</style>
