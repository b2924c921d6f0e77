<script setup lang="ts">
defineProps<{ entries: { name: string; color: string; seats?: number }[] }>();
</script>

<template>
  <ul class="row">
    <li v-for="({ name, color, seats }, index) in entries" :key="index">
      <i :style="{ background: color }" />{{ name }} <span class="muted">{{ seats?.toLocaleString() }}</span>
    </li>
  </ul>
</template>

<style scoped>
ul {
  gap: 2px 14px;
  margin: 0;
  padding: 0;
  list-style: none;
  font-size: 13px;
}

i {
  display: inline-block;
  width: 10px;
  height: 10px;
  margin-right: 6px;
  border-radius: 50%;
}
</style>
