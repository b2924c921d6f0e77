<script setup lang="ts">
import { api, useAction } from '@frontrow/web';
import { AppPage, AsyncState, ErrorNote } from '@/shared';
import { follows, useFollows } from './follows';
import { t } from './messages';

useFollows();
const change = useAction(async (alert: string, wanted: boolean) => {
  await api.put('/api/account/alerts/{alert}', { params: { path: { alert } }, body: { wanted } });
  await follows.reload();
});
</script>

<template>
  <AppPage back="/me">
    <AsyncState v-slot="{ data }" :load="follows">
      <div class="card stack">
        <div v-for="alert in ['matchStarted', 'gameWon'] as const" :key="alert" class="row">
          <span class="grow">{{ t(alert) }}</span>
          <van-switch
            :model-value="data?.alerts[alert]"
            :aria-label="t(alert)"
            @update:model-value="change.run(alert, $event)"
          />
        </div>
      </div>
      <ErrorNote :error="change.error" />
      <p class="muted">{{ t('hint') }}</p>
      <van-button to="/live">{{ t('findMatches') }}</van-button>
    </AsyncState>
  </AppPage>
</template>
