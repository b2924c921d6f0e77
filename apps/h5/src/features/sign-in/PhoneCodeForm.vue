<script setup lang="ts">
import { api, language, nowMs, useAction, useNow, type Schemas } from '@frontrow/web';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { ErrorNote, site } from '@/shared';
import { t } from './messages';

/** Asks for a number and the code that is sent to it. The slot goes above the fields. */
const { submit } = defineProps<{ submit: (proof: Schemas['SignInRequest']) => Promise<void>; submitLabel: string }>();
const [phone, code, resendAtMs] = [ref(''), ref(''), ref(0)];
const codeInput = useTemplateRef('codeInput');
const now = useNow();
const waitSeconds = computed(() => Math.ceil((resendAtMs.value - now.value) / 1000));

const send = useAction(async () => {
  prove.error = undefined;
  const sent = await api.post('/api/sign-in/codes', { body: { phone: phone.value, language: language.value } });
  resendAtMs.value = nowMs() + sent.resendAfterSeconds * 1000;
  codeInput.value?.focus();
});

const prove = useAction(async () => {
  send.error = undefined;
  await submit({ phone: phone.value, code: code.value, language: language.value });
});

// A mistyped number need not wait for its turn to resend.
watch(phone, () => (resendAtMs.value = 0));
</script>

<template>
  <form class="stack" @submit.prevent="prove.run()">
    <slot />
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
    <ErrorNote :error="send.error ?? prove.error" />
    <p v-if="resendAtMs > 0 && !prove.error" class="muted" role="status">{{ t('sent') }}</p>
    <van-button type="primary" native-type="submit" block :loading="prove.busy">{{ submitLabel }}</van-button>
    <p v-if="site?.smsInboxUrl" class="card muted">
      {{ t('demo') }}
      <a :href="site.smsInboxUrl" target="_blank" rel="noopener" class="link">{{ t('inbox') }}</a>
    </p>
  </form>
</template>

<style scoped>
.code {
  align-items: flex-end;
}
</style>
