<script setup lang="ts">
import { say, type Words } from '@frontrow/web';

defineProps<{ team: { name: Words; logoUrl: string | null }; undecided?: boolean }>();
</script>

<template>
  <span class="badge" :class="{ muted: undecided }">
    <img v-if="team.logoUrl" :src="team.logoUrl" alt="" />
    <i v-else aria-hidden="true">{{ undecided ? '?' : [...say(team.name)][0] }}</i>
    {{ say(team.name) }}
  </span>
</template>

<style scoped>
.badge {
  display: inline-flex;
  align-items: center;
  gap: 8px;
  vertical-align: middle;
}

img,
i {
  flex: none;
  width: 26px;
  height: 26px;
  border-radius: 7px;
  object-fit: contain;
}

i {
  background: var(--line);
  font: 600 12px/26px var(--el-font-family);
  text-align: center;
}
</style>
