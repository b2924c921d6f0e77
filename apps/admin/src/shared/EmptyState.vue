<script setup lang="ts">
import { Tickets } from '@element-plus/icons-vue';
import type { Component } from 'vue';

defineProps<{ text: string; icon?: Component }>();
</script>

<template>
  <div class="empty stack">
    <el-icon :size="24"><component :is="icon ?? Tickets" /></el-icon>
    <p class="muted">{{ text }}</p>
    <div v-if="$slots.default" class="row"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  align-items: center;
  padding: 48px 20px;
  text-align: center;
}

.el-icon {
  box-sizing: content-box;
  padding: 14px;
  border-radius: 50%;
  background: var(--el-color-primary-light-9);
  color: var(--el-color-primary);
}

p {
  max-width: 34em;
  margin: 0;
}
</style>
