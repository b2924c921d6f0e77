<script setup lang="ts">
import { say, type Schemas } from '@frontrow/web';

const { size = 36 } = defineProps<{ team: Schemas['Slot']; size?: number }>();
</script>

<template>
  <img v-if="team.logoUrl" class="logo" :src="team.logoUrl" alt="" :width="size" :height="size" loading="lazy" />
  <span v-else class="logo initial display" :style="{ fontSize: `${size / 2}px` }" aria-hidden="true">
    {{ team.teamId ? [...say(team.name)][0] : '?' }}
  </span>
</template>

<style scoped>
.logo {
  flex: none;
  object-fit: contain;
}

.initial {
  display: inline-grid;
  place-items: center;
  width: 2em;
  height: 2em;
  border: 1px solid var(--line);
  border-radius: 28%;
  background: var(--raised);
  color: var(--muted);
}
</style>
