<script setup lang="ts">
const { icon = 'notes-o' } = defineProps<{ text: string; icon?: string }>();
</script>

<template>
  <div class="empty stack">
    <van-icon :name="icon" aria-hidden="true" />
    <p>{{ text }}</p>
    <slot />
  </div>
</template>

<style scoped>
.empty {
  justify-items: center;
  padding: 56px 24px;
  color: var(--muted);
  text-align: center;
}

.empty > .van-icon {
  padding: 22px;
  border-radius: 50%;
  background: var(--raised);
  font-size: 36px;
}
</style>
