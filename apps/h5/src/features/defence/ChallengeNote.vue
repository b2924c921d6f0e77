<script setup lang="ts">
import { solvingChallenge } from '@frontrow/web';
import { t } from './messages';
</script>

<template>
  <div aria-live="polite">
    <p v-if="solvingChallenge" class="note">{{ t('checking') }}</p>
  </div>
</template>

<style scoped>
.note {
  position: fixed;
  top: calc(var(--header-height) + 6px);
  left: 50%;
  z-index: 3000;
  width: max-content;
  max-width: 92vw;
  margin: 0;
  padding: 9px 16px;
  border: 1px solid var(--line);
  border-radius: 999px;
  background: var(--raised);
  font-size: 14px;
  pointer-events: none;
  transform: translateX(-50%);

  /* Most checks are over before it appears. */
  animation: appear 0.3s 0.4s backwards;
}

.note::before {
  content: '';
  display: inline-block;
  width: 8px;
  height: 8px;
  margin-right: 8px;
  border-radius: 50%;
  background: var(--accent);
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
