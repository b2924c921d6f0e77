<script setup lang="ts">
import { useNow } from '@frontrow/web';
import { computed } from 'vue';
import { t } from './messages';

const { until } = defineProps<{ label: string; until: string }>();
const now = useNow();
const left = computed(() => Math.ceil((Date.parse(until) - now.value) / 1000));
const parts = computed(() => ({
  days: left.value / 86_400,
  hours: (left.value / 3600) % 24,
  minutes: (left.value / 60) % 60,
  seconds: left.value % 60,
}));
</script>

<template>
  <section v-if="left > 0" class="card stack">
    <h2>{{ label }}</h2>
    <div class="row" role="timer">
      <p v-for="(amount, unit) in parts" :key="unit" class="grow muted">
        <span class="display">{{ String(Math.floor(amount)).padStart(2, '0') }}</span> {{ t(unit) }}
      </p>
    </div>
  </section>
</template>

<style scoped>
p {
  padding: 8px 0;
  border-radius: 12px;
  background: var(--raised);
  text-align: center;
}

span {
  display: block;
  color: var(--text);
  font-size: 34px;
}
</style>
