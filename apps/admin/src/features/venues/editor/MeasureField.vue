<script setup lang="ts">
import { e } from './messages';
import { ranges, type Measure } from './parts';

defineProps<{ measure: Measure }>();
const value = defineModel<number>({ required: true });
</script>

<template>
  <el-form-item :label="e(measure)">
    <el-input-number
      v-model="value"
      controls-position="right"
      :value-on-clear="Math.max(0, ranges[measure][0])"
      :precision="0"
      :min="ranges[measure][0]"
      :max="ranges[measure][1]"
    />
  </el-form-item>
</template>

<style scoped>
.el-input-number {
  width: 100%;
}
</style>
