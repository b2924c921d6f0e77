<script setup lang="ts">
import { afterSignIn, api, language, nowMs, signedIn, startSession, useAction, useNow } from '@frontrow/web';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { AppPage, ErrorNote, site } from '@/shared';
import { t } from './messages';

const [route, router] = [useRoute(), useRouter()];
const [phone, code, resendAtMs] = [ref(''), ref(''), ref(0)];
const codeInput = useTemplateRef('codeInput');
const now = useNow();
const waitSeconds = computed(() => Math.ceil((resendAtMs.value - now.value) / 1000));

const send = useAction(async () => {
  signIn.error = undefined;
  const sent = await api.post('/api/sign-in/codes', { body: { phone: phone.value, language: language.value } });
  resendAtMs.value = nowMs() + sent.resendAfterSeconds * 1000;
  codeInput.value?.focus();
});

const signIn = useAction(async () => {
  send.error = undefined;
  startSession(
    await api.post('/api/sessions', { body: { phone: phone.value, code: code.value, language: language.value } }),
  );
});

// Also when another tab signs in, or a signed-in fan comes back here.
watch(signedIn, (isIn) => isIn && router.replace(afterSignIn(route)), { immediate: true });
// A mistyped number need not wait for its turn to resend.
watch(phone, () => (resendAtMs.value = 0));
</script>

<template>
  <AppPage>
    <form class="stack" @submit.prevent="signIn.run()">
      <img :src="site?.logoUrl ?? '/icon.svg'" alt="" />
      <h2 class="display">{{ t('headline') }}</h2>
      <p class="prose">{{ t('lead') }}</p>
      <label class="field">
        {{ t('phone') }}
        <input
          v-model.trim="phone"
          type="tel"
          autocomplete="tel-national"
          maxlength="30"
          required
          @keydown.enter.prevent="phone && send.run()"
        />
      </label>
      <div class="row code">
        <label class="field grow">
          {{ t('code') }}
          <input
            ref="codeInput"
            v-model.trim="code"
            inputmode="numeric"
            autocomplete="one-time-code"
            maxlength="12"
            required
          />
        </label>
        <van-button :disabled="!phone || waitSeconds > 0" :loading="send.busy" @click="send.run()">
          {{ waitSeconds > 0 ? t('resendIn', { seconds: waitSeconds }) : t('send') }}
        </van-button>
      </div>
      <ErrorNote :error="send.error ?? signIn.error" />
      <p v-if="resendAtMs > 0 && !signIn.error" class="muted" role="status">{{ t('sent') }}</p>
      <van-button type="primary" native-type="submit" block :loading="signIn.busy">{{ t('signIn') }}</van-button>
      <p v-if="site?.smsInboxUrl" class="card muted">
        {{ t('demo') }}
        <a :href="site.smsInboxUrl" target="_blank" rel="noopener" class="link">{{ t('inbox') }}</a>
      </p>
      <RouterLink to="/terms" class="muted terms">{{ t('terms') }}</RouterLink>
    </form>
  </AppPage>
</template>

<style scoped>
form {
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

.code {
  align-items: flex-end;
}

.terms {
  justify-self: center;
  text-decoration: underline;
}
</style>
