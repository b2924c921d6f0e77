<script setup lang="ts">
import { api, isRefusal, signOut, startSession, useLoad, type Schemas } from '@frontrow/web';
import { deviceLabel } from '@/features/sign-in/device-label';
import PhoneCodeForm from '@/features/sign-in/PhoneCodeForm.vue';
import { AppPage, AsyncState, confirmAction } from '@/shared';
import { t } from './messages';
import WechatButton from './WechatButton.vue';

const account = useLoad(() => api.get('/api/account'));

async function addPhone(body: Schemas['SignInRequest']): Promise<void> {
  try {
    account.data = await api.post('/api/account/phone', { body });
  } catch (error) {
    if (!isRefusal(error, 'PHONE_TAKEN')) throw error;
    if (!(await confirmAction(t('switchQuestion'), t('switch')))) return;
    const session = await api.post('/api/sessions', { body: { ...body, label: deviceLabel() } });
    // Signing out makes every feature forget what it kept for this account.
    await signOut();
    startSession(session);
  }
}
</script>

<template>
  <AppPage back="/me">
    <AsyncState v-slot="{ data }" :load="account">
      <section class="card stack">
        <h2>{{ t('phone') }}</h2>
        <p v-if="data.maskedPhone">{{ data.maskedPhone }}</p>
        <PhoneCodeForm v-else :submit="addPhone" :submit-label="t('add')">
          <p class="prose">{{ t('why') }}</p>
        </PhoneCodeForm>
      </section>
      <section class="card stack">
        <h2>{{ t('wechat') }}</h2>
        <p class="prose">{{ t(data.wechatBound ? 'bound' : 'notBound') }}</p>
        <WechatButton v-if="!data.wechatBound" next="/account" />
      </section>
    </AsyncState>
  </AppPage>
</template>
