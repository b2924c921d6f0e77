<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue';
import { ref } from 'vue';
import { e } from './messages';

/** Names that can be added and changed in place. `add` and `rename` give false if they refuse. */
const { add, rename, names } = defineProps<{
  title: string;
  names: string[];
  newLabel: string;
  add: (name: string) => boolean;
  rename: (index: number, name: string) => boolean;
}>();

const typed = ref('');
const editing = ref<{ index: number; name: string }>();

function submit(): void {
  if (add(typed.value.trim())) typed.value = '';
}

function commit(index: number, name: string): void {
  if (name.trim()) rename(index, name.trim());
  editing.value = undefined;
}
</script>

<template>
  <section class="card">
    <h2>{{ title }}</h2>
    <div v-for="(name, index) in names" :key="index" class="line">
      <el-input
        :model-value="editing?.index === index ? editing.name : name"
        :aria-label="`${title} ${index + 1}`"
        maxlength="64"
        @update:model-value="editing = { index, name: $event }"
        @change="commit(index, $event)"
      />
      <slot :index="index" :label="name" />
    </div>
    <form class="line" @submit.prevent="submit">
      <el-input
        v-model="typed"
        required
        pattern=".*\S.*"
        maxlength="64"
        :placeholder="newLabel"
        :aria-label="newLabel"
      />
      <el-button native-type="submit" :icon="Plus" :aria-label="e('add')" />
    </form>
  </section>
</template>

<style scoped>
.line {
  display: flex;
  gap: 8px;
  margin-top: 8px;
}
</style>
