<script setup lang="ts">
/** Labelled figures side by side. One without a value is left out. */
defineProps<{ figures: [label: string, value: string | null | undefined][] }>();
</script>

<template>
  <dl>
    <div v-for="[label, value] in figures.filter(([, each]) => each)" :key="label">
      <dt class="muted">{{ label }}</dt>
      <dd>{{ value }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: 10px 32px;
  margin: 0;
}

dt {
  font-size: 12px;
}

dd {
  margin: 0;
  font-variant-numeric: tabular-nums;
  font-weight: 500;
  overflow-wrap: anywhere;
}
</style>
