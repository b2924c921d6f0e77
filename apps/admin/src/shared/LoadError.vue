<script setup lang="ts">
import { Warning } from '@element-plus/icons-vue';
import { explain } from '@frontrow/web';
import EmptyState from './EmptyState.vue';
import { common } from './messages';

defineProps<{ error: unknown; busy?: boolean }>();
defineEmits<{ retry: [] }>();
</script>

<template>
  <EmptyState role="alert" :icon="Warning" :text="explain(error)">
    <el-button :loading="busy" @click="$emit('retry')">{{ common('retry') }}</el-button>
  </EmptyState>
</template>
