<script setup lang="ts">
import { formatTimer, useNow } from '@frontrow/web';
import { computed, watch } from 'vue';

const { until } = defineProps<{ until: string }>();
const emit = defineEmits<{ over: [] }>();
const now = useNow();
const leftMs = computed(() => Date.parse(until) - now.value);
watch(
  () => leftMs.value <= 0,
  (over) => over && emit('over'),
  { immediate: true },
);
</script>

<template>
  <span class="time-left display" :class="{ short: leftMs < 60_000 }" role="timer">{{ formatTimer(leftMs) }}</span>
</template>

<style scoped>
.time-left {
  color: var(--warn);
  font-size: 22px;
}

.short {
  color: var(--bad);
}
</style>
