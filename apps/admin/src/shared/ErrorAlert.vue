<script setup lang="ts">
import { explain } from '@frontrow/web';

/** Shows nothing while there is no error. */
defineProps<{ error: unknown }>();
</script>

<template>
  <el-alert v-if="error" class="error" type="error" show-icon :closable="false" :title="explain(error)" />
</template>

<style scoped>
.error {
  margin: 8px 0;
  overflow-wrap: anywhere;
}
</style>
