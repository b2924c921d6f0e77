<script setup lang="ts">
import { api, isRefusal, useAction, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { ErrorAlert } from '@/shared';
import { t } from './messages';

defineSlots<{ default(props: { account: Schemas['FoundAccount'] }): unknown }>();

const phone = ref('');
const account = ref<Schemas['FoundAccount']>();

const find = useAction(async () => {
  account.value = undefined;
  account.value = await api.post('/api/admin/account-searches', { body: { phone: phone.value } });
});
</script>

<template>
  <div class="card stack narrow">
    <form @submit.prevent="find.run()">
      <el-input v-model="phone" required type="tel" maxlength="40" :placeholder="t('phone')" :aria-label="t('phone')" />
      <el-button type="primary" native-type="submit" :loading="find.busy">{{ t('find') }}</el-button>
    </form>
    <span v-if="isRefusal(find.error, 'NOT_FOUND')" class="muted">{{ t('nobody') }}</span>
    <ErrorAlert v-else :error="find.error" />
    <slot v-if="account" :account="account" />
  </div>
</template>

<style scoped>
form {
  display: flex;
  gap: 10px;
}
</style>
