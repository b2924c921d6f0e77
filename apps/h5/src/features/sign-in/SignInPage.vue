<script setup lang="ts">
import { afterSignIn, api, signedIn, startSession, type Schemas } from '@frontrow/web';
import { watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import WechatButton from '@/features/wechat/WechatButton.vue';
import { AppPage, site } from '@/shared';
import { deviceLabel } from './device-label';
import { t } from './messages';
import PhoneCodeForm from './PhoneCodeForm.vue';

const [route, router] = [useRoute(), useRouter()];

async function signIn(body: Schemas['SignInRequest']): Promise<void> {
  startSession(await api.post('/api/sessions', { body: { ...body, label: deviceLabel() } }));
}

// Also when another tab signs in, or a signed-in fan comes back here.
watch(signedIn, (isIn) => isIn && router.replace(afterSignIn(route)), { immediate: true });
</script>

<template>
  <AppPage>
    <div class="stack panel">
      <img :src="site?.logoUrl ?? '/icon.svg'" alt="" />
      <h2 class="display">{{ t('headline') }}</h2>
      <p class="prose">{{ t('lead') }}</p>
      <PhoneCodeForm :submit="signIn" :submit-label="t('signIn')" />
      <WechatButton :next="afterSignIn(route)" />
      <RouterLink to="/terms" class="muted terms">{{ t('terms') }}</RouterLink>
    </div>
  </AppPage>
</template>

<style scoped>
.panel {
  width: 100%;
  max-width: 400px;
  margin: 24px auto;
}

img {
  height: 56px;
}

h2 {
  font-size: 36px;
  text-transform: uppercase;
}

.terms {
  justify-self: center;
  text-decoration: underline;
}
</style>
