<script setup lang="ts">
import { say } from '@frontrow/web';
import { defineAsyncComponent } from 'vue';
import { useRouter } from 'vue-router';
import { t as gateText } from '@/features/gate/messages';
import { PageHeader, useStaff } from '@/shared';
import { t } from './messages';
import { menuOf } from './navigation';

const NextShows = defineAsyncComponent(() => import('@/features/shows/NextShows.vue'));
const SetUpGuide = defineAsyncComponent(() => import('@/features/shows/SetUpGuide.vue'));
const staff = useStaff();
const menu = menuOf(useRouter());
</script>

<template>
  <PageHeader :title="t('hello', { name: staff.me?.name ?? '' })" :subtitle="t('whereTo')">
    <el-button v-if="staff.can('gate')" tag="a" href="/gate/" target="_blank">{{ gateText('openScanner') }}</el-button>
  </PageHeader>
  <NextShows />
  <SetUpGuide v-if="staff.can('operator')" />
  <div class="grid">
    <section v-for="{ name, links } in menu" :key="name.en" class="card">
      <h2>{{ say(name) }}</h2>
      <RouterLink v-for="{ path, title, icon } in links" :key="path" :to="path" class="row">
        <el-icon :size="16"><component :is="icon" /></el-icon>{{ say(title) }}
      </RouterLink>
    </section>
  </div>
</template>

<style scoped>
section > a {
  padding: 6px 0;
  color: inherit;
}

section > a:hover {
  color: var(--el-color-primary);
}

.el-icon {
  box-sizing: content-box;
  padding: 8px;
  border-radius: 8px;
  background: var(--el-color-primary-light-9);
  color: var(--el-color-primary);
}
</style>
