<script setup lang="ts">
import { api, isRefusal, useAction, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { ErrorAlert, PageHeader, useCommand } from '@/shared';
import { t } from './messages';

const phone = ref('');
const account = ref<Schemas['FoundAccount']>();

const find = useAction(async () => {
  account.value = undefined;
  account.value = await api.post('/api/admin/account-searches', { body: { phone: phone.value } });
});
const kick = useCommand(
  async (found: Schemas['FoundAccount']) => {
    await api.post('/api/admin/accounts/{accountId}/kick', { params: { path: { accountId: found.id } } });
    found.sessions = 0;
  },
  () => t('kicked'),
);
</script>

<template>
  <PageHeader :title="t('title')" :subtitle="t('hint')" />
  <div class="card stack narrow">
    <form @submit.prevent="find.run()">
      <el-input v-model="phone" required type="tel" maxlength="40" :placeholder="t('phone')" :aria-label="t('phone')" />
      <el-button type="primary" native-type="submit" :loading="find.busy">{{ t('find') }}</el-button>
    </form>
    <span v-if="isRefusal(find.error, 'NOT_FOUND')" class="muted">{{ t('nobody') }}</span>
    <ErrorAlert v-else :error="find.error" />
    <div v-if="account" class="row spread">
      <div>
        <strong>{{ account.maskedPhone }}</strong>
        <p class="hint">{{ t('sessions', { count: account.sessions }) }}</p>
      </div>
      <el-button type="danger" :disabled="account.sessions === 0" :loading="kick.busy" @click="kick.run(account)">{{
        t('kick')
      }}</el-button>
    </div>
  </div>
</template>

<style scoped>
form {
  display: flex;
  gap: 10px;
}
</style>
