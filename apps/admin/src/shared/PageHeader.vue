<script setup lang="ts">
import { Back } from '@element-plus/icons-vue';
import type { RouteLocationRaw } from 'vue-router';
import { common } from './messages';

/** The default slot holds the page's buttons, and `status` goes beside the title. */
defineProps<{ title: string; subtitle?: string; back?: RouteLocationRaw }>();
</script>

<template>
  <header class="row">
    <el-button v-if="back" circle :icon="Back" :aria-label="common('back')" @click="$router.push(back)" />
    <div class="titles">
      <div class="row">
        <h1>{{ title }}</h1>
        <slot name="status" />
      </div>
      <p v-if="subtitle" class="muted">{{ subtitle }}</p>
    </div>
    <div class="row"><slot /></div>
  </header>
</template>

<style scoped>
header {
  gap: 12px;
  margin-bottom: 20px;
}

.titles {
  flex: 1 1 280px;
  overflow-wrap: anywhere;
}

p {
  margin: 2px 0 0;
}
</style>
