<script setup lang="ts">
import { say } from '@frontrow/web';
import { site } from '@/shared';
import LanguageSwitch from './LanguageSwitch.vue';
import TabBar from './TabBar.vue';
</script>

<template>
  <header class="site-header" :class="{ inner: !$route.meta.tab }">
    <div class="row">
      <RouterLink to="/" class="brand row grow display">
        <img :src="site?.logoUrl ?? '/icon.svg'" alt="" />
        <span class="van-ellipsis">{{ site ? say(site.name) : 'Frontrow' }}</span>
      </RouterLink>
      <TabBar />
      <LanguageSwitch />
    </div>
  </header>
</template>

<style scoped>
.site-header > div {
  max-width: 1120px;
  height: 63px;
  margin: auto;
  padding: 0 16px;
}

.brand {
  gap: 10px;
  font-size: 20px;
  letter-spacing: 0.03em;
  text-transform: uppercase;
}

img {
  max-width: 96px;
  height: 32px;
  object-fit: contain;
}

@media (max-width: 767px) {
  .inner {
    display: none;
  }
}

@media (min-width: 768px) {
  .site-header {
    border-bottom: 1px solid var(--line);
  }
}
</style>
