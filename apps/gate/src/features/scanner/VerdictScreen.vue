<script setup lang="ts">
import { formatInstant, formatPlace, say } from '@frontrow/web';
import { verdictText } from '@frontrow/web/verdicts';
import { computed } from 'vue';
import type { Outcome } from '../../offline/judge-offline';
import { advice, t } from './messages';
import { signalOf } from './signals';

const { outcome, timeZone } = defineProps<{ outcome: Outcome; timeZone: string; closeLabel: string }>();
defineEmits<{ close: [] }>();

// Shapes as well as colours, for sunlight and for eyes that confuse red with green.
const marks = { pass: 'm14 25 7 7 13-15', wait: 'M24 13v14m0 7v.1', stop: 'm16 16 16 16m0-16L16 32' };
const signal = computed(() => signalOf(outcome.verdict));

const detail = computed(() => {
  const { verdict, place, lastPassage } = outcome;
  if (verdict === 'wrong_gate') return t('goTo', { gate: place?.gate ?? '' });
  if (!lastPassage) return advice[verdict] && say(advice[verdict]);
  const time = formatInstant(lastPassage.at, timeZone, { timeStyle: 'medium', hourCycle: 'h23' });
  return lastPassage.gate ? t('lastPassedAt', { time, gate: lastPassage.gate }) : t('lastPassed', { time });
});
</script>

<template>
  <section class="verdict" :class="signal" :data-verdict="outcome.verdict">
    <div class="words stack" role="alert">
      <svg viewBox="0 0 48 48" aria-hidden="true">
        <circle cx="24" cy="24" r="22" />
        <path :d="marks[signal]" />
      </svg>
      <h2>{{ verdictText(outcome.verdict) }}</h2>
      <p v-if="detail" class="detail">{{ detail }}</p>
      <div v-if="outcome.place?.section" class="holder">
        <b>{{ formatPlace(outcome.place) }}</b>
        <p>{{ outcome.maskedName }}</p>
      </div>
      <p v-if="outcome.offline">{{ t('judgedOffline') }}</p>
    </div>
    <div class="stack">
      <slot />
      <button class="close" @click="$emit('close')">{{ closeLabel }}</button>
    </div>
  </section>
</template>

<style scoped>
.verdict {
  position: fixed;
  inset: 0;
  display: grid;
  grid-template: 1fr auto / minmax(0, 520px);
  justify-content: center;
  gap: 16px;
  padding: 20px 20px calc(20px + env(safe-area-inset-bottom, 0px));
  overflow: auto;
  color: #fff;
  text-align: center;
}

.pass {
  background: #08803f;
}

/* So that a scanner left on Exit is not taken for one that admits. */
[data-verdict='exited'] {
  background: #1d5fd0;
}

.wait {
  background: #ffc233;
  color: #1a1400;
}

.stop {
  background: #c81830;
}

.words {
  align-content: center;
  gap: 18px;
}

svg {
  width: 128px;
  margin: auto;
  fill: none;
  stroke: currentcolor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 3.5;
}

h2 {
  font-size: 46px;
  line-height: 1.1;
}

.detail,
.holder {
  font-size: 24px;
}

.holder {
  padding: 14px;
  border-radius: 16px;
  background: rgb(0 0 0 / 16%);
}

.close {
  min-height: 64px;
  border: 0;
  font-size: 20px;
}
</style>
