<script setup lang="ts">
import { ShowSummary } from '@/shared';
import type { Ticket } from './wallet';

defineProps<{ show: Ticket['show']; spent?: boolean }>();
</script>

<template>
  <article class="stub">
    <ShowSummary class="head" :class="{ spent }" :show="show" />
    <div class="tear stack"><slot /></div>
  </article>
</template>

<style scoped>
.stub {
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--surface);
}

.head {
  --muted: #d5d2f0;

  padding: 16px 20px;
  background: linear-gradient(115deg, #3f2bb5, #7c1a4d);
}

.spent {
  background: var(--raised);
}

.tear {
  position: relative;
  padding: 18px 20px;
  border-top: 2px dashed var(--page);
}

.tear::before,
.tear::after {
  position: absolute;
  top: -11px;
  width: 20px;
  height: 20px;
  border-radius: 50%;
  background: var(--page);
  content: '';
}

.tear::before {
  left: -10px;
}

.tear::after {
  right: -10px;
}
</style>
