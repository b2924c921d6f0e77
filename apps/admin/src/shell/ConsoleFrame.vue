<script setup lang="ts">
import { Expand } from '@element-plus/icons-vue';
import { ref } from 'vue';
import BrandMark from './BrandMark.vue';
import { t } from './messages';
import SideMenu from './SideMenu.vue';

const menuOpen = ref(false);
</script>

<template>
  <aside class="side"><SideMenu /></aside>
  <div class="top">
    <el-button text :icon="Expand" size="large" :aria-label="t('menu')" @click="menuOpen = true" />
    <BrandMark />
  </div>
  <el-drawer v-model="menuOpen" direction="ltr" size="264px" :title="t('menu')" :with-header="false" body-class="flush">
    <SideMenu @leave="menuOpen = false" />
  </el-drawer>
  <main><slot /></main>
</template>

<style scoped>
.side {
  position: fixed;
  inset: 0 auto 0 0;
  width: 232px;
  border-right: 1px solid var(--line);
  background: var(--surface);
}

.top {
  position: sticky;
  top: 0;
  z-index: 10;
  display: none;
  align-items: center;
  padding: 6px 4px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}

main {
  margin-left: 232px;
  padding: 28px 32px 40px;
}

@media (max-width: 899px) {
  .side {
    display: none;
  }

  .top {
    display: flex;
  }

  main {
    margin: 0;
    padding: 18px 14px 32px;
  }
}

@media print {
  .side,
  .top {
    display: none;
  }

  main {
    margin: 0;
    padding: 0;
  }
}
</style>
