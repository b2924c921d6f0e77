<script setup lang="ts">
import { afterSignIn, api, isRefusal, startSession, useAction } from '@frontrow/web';
import type { InputInstance } from 'element-plus';
import { reactive, ref, useTemplateRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { ErrorAlert } from '@/shared';
import BrandMark from './BrandMark.vue';
import LanguageSwitch from './LanguageSwitch.vue';
import { t } from './messages';

const [route, router] = [useRoute(), useRouter()];
const form = reactive({ username: '', password: '', totpCode: '' });
const totpNeeded = ref(false);

watch(useTemplateRef<InputInstance>('totp'), (input) => input?.focus());
watch(
  () => form.username,
  () => ([totpNeeded.value, form.totpCode] = [false, '']),
);

const signIn = useAction(async () => {
  const body = { ...form, username: form.username.trim(), totpCode: form.totpCode || undefined };
  try {
    startSession(await api.post('/api/admin/sessions', { body }));
    await router.replace(afterSignIn(route));
  } catch (error) {
    if (!isRefusal(error, 'TOTP_NEEDED')) throw error;
    totpNeeded.value = true;
  }
});
</script>

<template>
  <main>
    <el-form class="card" label-position="top" size="large" @submit.prevent="signIn.run()">
      <div class="row spread"><BrandMark /><LanguageSwitch /></div>
      <h1>{{ t('signIn') }}</h1>
      <el-form-item :label="t('username')">
        <el-input v-model="form.username" required autofocus autocomplete="username" autocapitalize="none" />
      </el-form-item>
      <el-form-item :label="t('password')">
        <el-input v-model="form.password" required type="password" autocomplete="current-password" show-password />
      </el-form-item>
      <el-form-item v-if="totpNeeded" :label="t('totp')">
        <el-input ref="totp" v-model="form.totpCode" required inputmode="numeric" autocomplete="one-time-code" />
        <p class="hint">{{ t('totpHint') }}</p>
      </el-form-item>
      <ErrorAlert :error="signIn.error" />
      <el-button class="submit" type="primary" native-type="submit" :loading="signIn.busy">{{ t('signIn') }}</el-button>
    </el-form>
  </main>
</template>

<style scoped>
main {
  display: grid;
  place-items: center;
  min-height: 100vh;
  padding: 16px;
  background:
    radial-gradient(ellipse at 50% 30%, var(--page) 25%, transparent 75%),
    radial-gradient(circle, var(--el-color-primary-light-7) 3px, transparent 4px) 0 0 / 24px 28px;
}

.card {
  width: min(400px, 100%);
  padding: 28px;
  box-shadow: 0 16px 48px rgb(20 50 45 / 10%);
}

h1 {
  margin: 28px 0 20px;
}

.submit {
  width: 100%;
  margin-top: 8px;
}
</style>
