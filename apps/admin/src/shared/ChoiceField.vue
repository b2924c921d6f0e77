<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue';
import ErrorAlert from './ErrorAlert.vue';
import FieldGuard from './FieldGuard.vue';

/** A required choice, beside a button that makes what is missing. The slot holds `el-option`s. */
defineProps<{
  label: string;
  prompt: string;
  addLabel: string;
  load: { loading: boolean; error: unknown };
  hint?: string;
}>();
defineEmits<{ add: [] }>();
const chosen = defineModel<string>({ required: true });
</script>

<template>
  <el-form-item :label="label">
    <div class="choice">
      <el-select v-model="chosen" filterable :placeholder="prompt" :loading="load.loading"><slot /></el-select>
      <el-button :icon="Plus" :aria-label="addLabel" :title="addLabel" @click="$emit('add')" />
    </div>
    <FieldGuard :fault="!chosen && prompt" />
    <p v-if="hint" class="hint">{{ hint }}</p>
    <ErrorAlert :error="load.error" />
  </el-form-item>
</template>

<style scoped>
.choice {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 8px;
  width: 100%;
}
</style>
