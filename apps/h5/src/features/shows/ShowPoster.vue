<script setup lang="ts">
import type { Schemas } from '@frontrow/web';
import { TeamLogo } from '@/shared';

defineProps<{ show: Schemas['Show'] }>();
</script>

<template>
  <div class="poster" aria-hidden="true">
    <img v-if="show.posterUrl" class="art" :src="show.posterUrl" alt="" loading="lazy" />
    <template v-for="(team, side) in show.matches[0]?.slots" v-else :key="side">
      <span v-if="side === 1" class="versus display">VS</span>
      <TeamLogo :team="team" :size="76" />
    </template>
  </div>
</template>

<style scoped>
.poster {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: center;
  overflow: hidden;
  background:
    repeating-linear-gradient(115deg, transparent 0 22px, rgb(255 255 255 / 3%) 22px 24px),
    radial-gradient(70% 130% at 0 0, #5b3df5, transparent),
    radial-gradient(70% 130% at 100% 100%, #e0245e, transparent), #12102a;
}

/* Keeps 16:9 on phones too old for aspect-ratio. */
.poster::before {
  padding-top: 56.25%;
  content: '';
}

.art {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  object-fit: cover;
}

.versus {
  margin: 0 9%;
  font-size: 44px;
  transform: skew(-10deg);
}
</style>
