<script setup lang="ts">
import { EmptyState } from '@/shared';
import { t } from './messages';
</script>

<template>
  <EmptyState :text="t('notFound')">
    <RouterLink to="/">{{ t('home') }}</RouterLink>
  </EmptyState>
</template>
