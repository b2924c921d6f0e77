<script setup lang="ts">
import { api, formatInstant, useLoad, usePolling, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { AsyncState, EmptyState, useCommand } from '@/shared';
import { t } from './messages';

const { match } = defineProps<{ match: Schemas['Coverage'] }>();
const matchId = match.id;
const moderation = useLoad(() => api.get('/api/admin/matches/{matchId}/comments', { params: { path: { matchId } } }));
// The list holds still under the pointer, or a click would mute the wrong fan.
const isPointedAt = ref(false);
usePolling(() => isPointedAt.value || moderation.reload(), 3000);

const act = useCommand((request: () => Promise<unknown>) => request().then(moderation.reload));
const withdraw = (commentId: string): Promise<void> =>
  act.run(() =>
    api.delete('/api/admin/matches/{matchId}/comments/{commentId}', { params: { path: { matchId, commentId } } }),
  );
const mute = (commentId: string): Promise<void> =>
  act.run(() =>
    api.post('/api/admin/matches/{matchId}/comments/{commentId}/mute', { params: { path: { matchId, commentId } } }),
  );
const unmute = (accountId: string): Promise<void> =>
  act.run(() => api.delete('/api/admin/mutes/{accountId}', { params: { path: { accountId } } }));
</script>

<template>
  <AsyncState v-slot="{ data }" :load="moderation">
    <EmptyState v-if="!match.commentsEnabled" :text="t('commentsOff')">
      <el-button @click="$router.push('/settings')">{{ t('openSettings') }}</el-button>
    </EmptyState>
    <EmptyState v-else-if="data.comments.length === 0" :text="t('noComments')" />
    <ol class="entries" @pointerenter="isPointedAt = true" @pointerleave="isPointedAt = false">
      <li v-for="{ id, text } in data.comments" :key="id">
        <span>{{ text }}</span>
        <el-button link @click="withdraw(id)">{{ t('withdraw') }}</el-button>
        <el-button link type="danger" @click="mute(id)">{{ t('mute') }}</el-button>
      </li>
    </ol>
    <h3 v-if="data.mutes.length > 0">{{ t('muted') }}</h3>
    <ol class="entries">
      <li v-for="{ accountId, text, endsAt } in data.mutes" :key="accountId">
        <span>“{{ text }}”</span>
        <small class="muted">{{
          t('mutedUntil', { time: formatInstant(endsAt, match.timeZone ?? undefined, 'dayTime') })
        }}</small>
        <el-button link @click="unmute(accountId)">{{ t('unmute') }}</el-button>
      </li>
    </ol>
  </AsyncState>
</template>
