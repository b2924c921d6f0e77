<script setup lang="ts">
import { computed } from 'vue';
import { t } from './messages';
import type { Progress } from './use-queue';

const {
  room,
  place = 0,
  isStopped,
} = defineProps<{ room: Progress; place?: number; arrival: number; isStopped: boolean; isOpen: boolean }>();
const estimate = computed(() => {
  if (isStopped || room.perMinute === 0) return t('notMoving');
  const minutes = (place - room.called) / room.perMinute;
  if (minutes < 1) return t('underAMinute');
  return minutes > 60 ? t('overAnHour') : t('minutes', { count: Math.round(minutes) });
});
</script>

<template>
  <section class="card stack">
    <template v-if="place">
      <div class="stack tight">
        <h2 class="muted">{{ t('yourPlace') }}</h2>
        <p class="display place">{{ place.toLocaleString('en') }}</p>
      </div>
      <progress :value="room.called" :max="place" :aria-label="t('progress')" />
      <dl class="row">
        <div class="grow">
          <dt class="muted">{{ t('ahead') }}</dt>
          <dd class="display">{{ (place - room.called - 1).toLocaleString('en') }}</dd>
        </div>
        <div class="grow">
          <dt class="muted">{{ t('estimate') }}</dt>
          <dd class="display">{{ estimate }}</dd>
        </div>
      </dl>
    </template>
    <template v-else>
      <van-icon name="checked" class="place" aria-hidden="true" />
      <h2>{{ t('inRoom') }}</h2>
      <p>{{ isOpen ? t('placeComing') : t('waitingWith', { count: Math.max(room.joined, arrival) }) }}</p>
    </template>
    <p class="muted">{{ t('placeIsSafe') }}</p>
    <slot />
  </section>
</template>

<style scoped>
section {
  text-align: center;
}

.place {
  color: var(--accent);
  font-size: 64px;
}

dd {
  font-size: 22px;
}

progress {
  width: 100%;
  height: 8px;
  overflow: hidden;
  border: 0;
  border-radius: 4px;
  background: var(--line);
  appearance: none;
}

progress::-webkit-progress-bar {
  background: none;
}

progress::-webkit-progress-value {
  background: var(--accent);
}

progress::-moz-progress-bar {
  background: var(--accent);
}
</style>
