<script setup lang="ts">
import { AppPage, common, EmptyState } from '@/shared';
import { t } from './messages';
</script>

<template>
  <AppPage>
    <EmptyState icon="question-o" :text="t('notFound')">
      <van-button type="primary" to="/">{{ common('seeSchedule') }}</van-button>
    </EmptyState>
  </AppPage>
</template>
