<script setup lang="ts">
import { api, formatInstant, useAction, useLoad } from '@frontrow/web';
import { AppPage, AsyncState, ErrorNote, StatusTag } from '@/shared';
import { t } from './messages';

const sessions = useLoad(() => api.get('/api/account/sessions'));
const end = useAction(async (sessionId: string) => {
  await api.delete('/api/account/sessions/{sessionId}', { params: { path: { sessionId } } });
  await sessions.reload();
});
</script>

<template>
  <AppPage back="/me">
    <p class="muted">{{ t('devicesNote') }}</p>
    <ErrorNote :error="end.error" />
    <AsyncState v-slot="{ data }" :load="sessions">
      <div v-for="session in data.items" :key="session.id" class="card row">
        <div class="grow">
          <strong>{{ session.label ?? t('unnamed') }}</strong>
          <p class="muted">{{ t('usedAt', { time: formatInstant(session.usedAt, undefined) }) }}</p>
        </div>
        <StatusTag v-if="session.current" tone="accent">{{ t('thisDevice') }}</StatusTag>
        <van-button v-else size="small" :disabled="end.busy" @click="end.run(session.id)">{{
          t('signOut')
        }}</van-button>
      </div>
    </AsyncState>
  </AppPage>
</template>
