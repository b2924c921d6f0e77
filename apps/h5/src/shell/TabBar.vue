<script setup lang="ts">
import { say } from '@frontrow/web';
import { useRouter } from 'vue-router';
import { t } from './messages';
import { linksIn } from './navigation';

const tabs = linksIn(useRouter(), 'tab');
</script>

<template>
  <nav :aria-label="t('tabs')">
    <RouterLink v-for="tab in tabs" :key="tab.path" :to="tab.path">
      <van-icon :name="tab.icon" size="22" aria-hidden="true" />
      <span>{{ say(tab.title) }} <component :is="tab.badge" v-if="tab.badge" /></span>
    </RouterLink>
  </nav>
</template>

<style scoped>
nav,
a {
  display: flex;
}

a {
  align-items: center;
  gap: 6px;
  padding: 8px 14px;
  color: var(--muted);
  font-weight: 600;
}

a:hover {
  color: var(--text);
}

a[aria-current] {
  color: var(--accent);
}

@media (max-width: 767px) {
  nav {
    position: fixed;
    z-index: 10;
    inset: auto 0 0;
    padding-bottom: var(--safe-bottom);
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  a {
    flex: 1;
    flex-direction: column;
    gap: 2px;
    padding: 8px 0 6px;
    font-size: 11px;
  }
}
</style>
