<script setup lang="ts" generic="Offered extends Grant">
import { grantName, grantPurpose, type Grant } from './grants';

defineProps<{ offered: Offered[] }>();
const chosen = defineModel<Offered[]>({ required: true });
</script>

<template>
  <el-checkbox-group v-model="chosen">
    <el-checkbox v-for="grant in offered" :key="grant" :value="grant">
      {{ grantName(grant) }} <span class="muted">{{ grantPurpose(grant) }}</span>
    </el-checkbox>
  </el-checkbox-group>
</template>

<style scoped>
.el-checkbox {
  display: flex;
  height: auto;
  margin: 0;
  padding: 6px 0;
  white-space: normal;
}

.muted {
  margin-left: 6px;
  font-weight: 400;
  line-height: 1.4;
}
</style>
