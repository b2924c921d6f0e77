<script setup lang="ts">
import { api, formatInstant, saveFile, signOut, useAction, useLoad } from '@frontrow/web';
import { showToast } from 'vant';
import { useRouter } from 'vue-router';
import { AppPage, AsyncState, confirmAction, ErrorNote } from '@/shared';
import { t } from './messages';

const router = useRouter();
const standing = useLoad(() => api.get('/api/account/privacy'));

const download = useAction(async () => {
  const text = JSON.stringify(await api.get('/api/account/data'), null, 2);
  saveFile(new Blob([text], { type: 'application/json' }), 'my-data.json');
});

const remove = useAction(async () => {
  if (!(await confirmAction(t('deleteQuestion'), t('deleteForGood')))) return;
  await api.delete('/api/account');
  await router.replace('/');
  showToast(t('deleted'));
  await signOut();
});
</script>

<template>
  <AppPage back="/me">
    <AsyncState v-slot="{ data: { documentsKeptDays: count, latestConsent } }" :load="standing">
      <section class="card stack">
        <h2>{{ t('documents') }}</h2>
        <p class="prose">{{ t('kept', { count }) }}</p>
        <p v-if="latestConsent" class="muted">
          {{
            t('consented', { time: formatInstant(latestConsent.givenAt, undefined), version: latestConsent.version })
          }}
        </p>
        <van-button to="/attendees">{{ t('manageAttendees') }}</van-button>
      </section>
      <section class="card stack">
        <h2>{{ t('myData') }}</h2>
        <p class="prose">{{ t('myDataHint') }}</p>
        <ErrorNote :error="download.error" />
        <van-button :loading="download.busy" @click="download.run()">{{ t('download') }}</van-button>
      </section>
      <section class="card stack">
        <h2>{{ t('leaving') }}</h2>
        <p class="prose">{{ t('deleteHint', { count }) }}</p>
        <ErrorNote :error="remove.error" />
        <van-button :loading="remove.busy" @click="remove.run()">{{ t('delete') }}</van-button>
      </section>
    </AsyncState>
  </AppPage>
</template>
