<script setup lang="ts">
import { StatusTag } from '@/shared';
import { t } from './messages';
import { wallet } from './wallet';
</script>

<template>
  <StatusTag v-if="wallet.error && wallet.data?.length" tone="warn" role="status">{{ t('offline') }}</StatusTag>
</template>
