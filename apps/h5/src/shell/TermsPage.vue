<script setup lang="ts">
import { say } from '@frontrow/web';
import { AppPage, EmptyState, site } from '@/shared';
import { t } from './messages';
</script>

<template>
  <AppPage back="/me">
    <p v-if="site && say(site.terms)" class="card prose">{{ say(site.terms) }}</p>
    <EmptyState v-else icon="description-o" :text="t('noTerms')" />
  </AppPage>
</template>
