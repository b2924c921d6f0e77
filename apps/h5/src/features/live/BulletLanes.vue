<script setup lang="ts">
import type { Aside, Listener } from '@frontrow/live-client';
import { useLive } from '@frontrow/web/live';
import { ref } from 'vue';

const LANES = 3;
const FLIGHT_MS = 8000;
/** Long enough for a comment to clear the edge before the next in its lane. */
const LANE_GAP_MS = 1800;

interface Bullet {
  id: string;
  text: string;
  lane: number;
  own: boolean;
}

const { matchId } = defineProps<{ matchId: string }>();
const bullets = ref<Bullet[]>([]);
const freeAt = Array.from({ length: LANES }, () => 0);

/** With no lane free, others' comments are let go. */
function fire({ id, text }: { id: string; text: string }, own: boolean = false): void {
  const soonest = Math.min(...freeAt);
  if (bullets.value.some((bullet) => bullet.id === id) || (soonest > Date.now() && !own)) return;
  const lane = freeAt.indexOf(soonest);
  freeAt[lane] = Date.now() + LANE_GAP_MS;
  bullets.value.push({ id, text, lane, own });
  setTimeout(() => remove(id), FLIGHT_MS);
}

function remove(id: string): void {
  bullets.value = bullets.value.filter((bullet) => bullet.id !== id);
}

function onAside(aside: Aside): void {
  if (aside.kind === 'comment') fire(aside);
  if (aside.kind === 'withdrawn') remove(aside.id);
}

const listener: Listener = { match: matchId, onAside };
useLive(() => listener);
defineExpose({ fire });
</script>

<template>
  <div class="lanes" :style="{ height: `${LANES * 1.6}em` }">
    <span
      v-for="{ id, text, lane, own } in bullets"
      :key="id"
      :class="{ own }"
      :style="{ top: `${lane * 1.6}em`, animationDuration: `${FLIGHT_MS}ms` }"
    >
      {{ text }}
    </span>
  </div>
</template>

<style scoped>
.lanes {
  position: relative;
  overflow: hidden;
}

span {
  position: absolute;
  min-width: 100%;
  white-space: nowrap;
  animation: fly linear both;
}

.own {
  color: var(--accent);
}

@keyframes fly {
  from {
    transform: translateX(100%);
  }

  to {
    transform: translateX(-100%);
  }
}

@media (prefers-reduced-motion: reduce) {
  span {
    background: var(--surface);
    animation: none;
  }
}
</style>
