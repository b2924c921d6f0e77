<script setup lang="ts">
import { afterSignIn, api, explain, isRefusal, startSession, useAction, type Schemas } from '@frontrow/web';
import { reactive, ref } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import LanguageSwitch from '../../LanguageSwitch.vue';
import { sync } from '../../offline/sync';
import { t } from './messages';

const [route, router] = [useRoute(), useRouter()];
// It is filled in, not sent: a code is used once, and a link may open in a chat app rather than the browser.
const code = ref(route.hash.slice(1));
const account = reactive({ username: '', password: '', totpCode: '' });

async function begin(session: Schemas['Session']): Promise<void> {
  startSession(session);
  await router.replace(afterSignIn(route));
}

const pair = useAction(async () => {
  const token = await api.post('/api/gate/pairings', { body: { code: code.value } });
  // A device's token cannot be refreshed, so its first refusal ends the session.
  await begin({ ...token, refreshToken: '' });
});

const signIn = useAction(async () => {
  const body = { ...account, totpCode: account.totpCode || undefined };
  await begin(await api.post('/api/admin/sessions', { body }));
});
</script>

<template>
  <main>
    <header class="row">
      <img src="/icon.svg" alt="" width="44" height="44" />
      <h1 class="grow">{{ t('title') }}</h1>
      <LanguageSwitch />
    </header>
    <p v-if="sync.unsent" class="card">{{ t('unsent', { count: sync.unsent }) }}</p>

    <form class="card stack" @submit.prevent="pair.run()">
      <h2>{{ t('pairTitle') }}</h2>
      <p class="muted">{{ t('pairHint') }}</p>
      <label class="stack">
        <span class="muted">{{ t('pairingCode') }}</span>
        <input v-model="code" class="code" required maxlength="40" autocomplete="off" autocapitalize="characters" />
      </label>
      <p v-if="pair.error" class="error" role="alert">{{ explain(pair.error) }}</p>
      <button class="primary" :disabled="pair.busy">{{ t('pair') }}</button>
    </form>

    <form class="card stack" @submit.prevent="signIn.run()">
      <h2>{{ t('staffTitle') }}</h2>
      <label class="stack">
        <span class="muted">{{ t('username') }}</span>
        <input v-model.trim="account.username" required autocomplete="username" autocapitalize="none" />
      </label>
      <label class="stack">
        <span class="muted">{{ t('password') }}</span>
        <input v-model="account.password" required type="password" autocomplete="current-password" />
      </label>
      <label v-if="account.totpCode || isRefusal(signIn.error, 'TOTP_NEEDED', 'WRONG_TOTP')" class="stack">
        <span class="muted">{{ t('totp') }}</span>
        <input v-model="account.totpCode" inputmode="numeric" autocomplete="one-time-code" />
      </label>
      <p v-if="signIn.error" class="error" role="alert">{{ explain(signIn.error) }}</p>
      <button :disabled="signIn.busy">{{ t('signIn') }}</button>
    </form>
  </main>
</template>

<style scoped>
input {
  background: var(--page);
}

.code {
  font-size: 22px;
  letter-spacing: 0.15em;
  text-align: center;
  text-transform: uppercase;
}
</style>
