<script setup lang="ts">
import { Warning } from '@element-plus/icons-vue';
import { ApiError, explain } from '@frontrow/web';
import EmptyState from './EmptyState.vue';
import ErrorAlert from './ErrorAlert.vue';
import { common } from './messages';

defineProps<{ error: unknown; busy?: boolean }>();
defineEmits<{ retry: [] }>();
</script>

<template>
  <!-- Input that was refused, such as a file, is not mended by trying again. -->
  <ErrorAlert v-if="error instanceof ApiError && [400, 413, 422].includes(error.problem.status)" :error="error" />
  <EmptyState v-else role="alert" :icon="Warning" :text="explain(error)">
    <el-button :loading="busy" @click="$emit('retry')">{{ common('retry') }}</el-button>
  </EmptyState>
</template>
