<script setup lang="ts">
const { tone = 'muted' } = defineProps<{ tone?: 'accent' | 'good' | 'warn' | 'bad' | 'muted' }>();
</script>

<template>
  <span class="status-tag" :style="{ color: `var(--${tone})` }"><slot /></span>
</template>

<style scoped>
.status-tag {
  display: inline-flex;
  align-items: center;
  gap: 6px;
  padding: 3px 10px;
  border-radius: 999px;
  background: var(--raised);
  font-size: 12px;
  font-weight: 600;
  white-space: nowrap;
}

.status-tag::before {
  width: 6px;
  height: 6px;
  border-radius: 50%;
  background: currentColor;
  content: '';
}
</style>
