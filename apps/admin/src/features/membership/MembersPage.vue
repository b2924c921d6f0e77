<script setup lang="ts">
import { PageHeader } from '@/shared';
import AccountFinder from '../kick/AccountFinder.vue';
import MemberLevel from './MemberLevel.vue';
import { t } from './messages';
</script>

<template>
  <PageHeader :title="t('title')" :subtitle="t('hint')" />
  <AccountFinder v-slot="{ account }">
    <strong>{{ account.maskedPhone }}</strong>
    <MemberLevel :account-id="account.id" />
  </AccountFinder>
</template>
