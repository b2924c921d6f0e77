<script setup lang="ts">
import { api, type Schemas } from '@frontrow/web';
import { PageHeader, useCommand } from '@/shared';
import AccountFinder from './AccountFinder.vue';
import { t } from './messages';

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
  <AccountFinder v-slot="{ account }">
    <div class="row spread">
      <div>
        <strong>{{ account.maskedPhone }}</strong>
        <p class="hint">{{ t('sessions', { count: account.sessions }) }}</p>
      </div>
      <el-button type="danger" :disabled="account.sessions === 0" :loading="kick.busy" @click="kick.run(account)">{{
        t('kick')
      }}</el-button>
    </div>
  </AccountFinder>
</template>
