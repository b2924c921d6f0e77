<script setup lang="ts">
import type { Verdict } from '@frontrow/ticket-code';
import { api, explain, formatPlace, say, useLoad } from '@frontrow/web';
import { verdictText } from '@frontrow/web/verdicts';
import { computed, onScopeDispose, ref, useTemplateRef, watch } from 'vue';
import { isPass, type Outcome } from '../../offline/judge-offline';
import { sync } from '../../offline/sync';
import CameraView from './CameraView.vue';
import { t } from './messages';
import { wakeSpeaker } from './signals';
import SupervisorActions from './SupervisorActions.vue';
import SyncStatus from './SyncStatus.vue';
import { useScanning } from './use-scanning';
import { useWedge } from './use-wedge';
import VerdictScreen from './VerdictScreen.vue';
import { chosenDirection, chosenGate } from './post';

const PASS_SHOWN_MS = 3000;
const prompts = { code: 'showCode', document: 'showDocument', both: 'showBoth' } as const;

const show = computed(() => sync.stored?.show);
const gate = computed(() => show.value?.gates.find((name) => name === chosenGate.value));
const direction = computed(() => (show.value?.reentry && chosenDirection.value) || 'in');
const scanning = useScanning(() => ({ gate: gate.value, direction: direction.value }));
useWedge(scanning.type);

// A paired device is refused here, and so has no supervisor's buttons.
const me = useLoad(() => api.get('/api/admin/me', { retry: false }));
const supervises = computed(() => me.data?.roles.some((role) => role === 'operator' || role === 'administrator'));

const typed = ref('');
const field = useTemplateRef('field');

function submitTyped(): void {
  scanning.type(typed.value, true);
  typed.value = '';
  // The phone's keyboard would cover the verdict.
  field.value?.blur();
}

/** A pass leaves the screen by itself, perhaps before anyone has read it. */
const last = ref<{ verdict: Verdict | 'undone'; place?: Outcome['place'] }>();
let closing: number | undefined;
const keepOpen = (): void => clearTimeout(closing);

function close(): void {
  if (scanning.outcome?.verdict === 'needs_document') field.value?.focus();
  scanning.outcome = undefined;
}

function undone(): void {
  last.value = { ...last.value, verdict: 'undone' };
  close();
}

watch(
  () => scanning.outcome,
  (outcome) => {
    keepOpen();
    if (outcome) last.value = outcome;
    if (outcome && isPass(outcome.verdict)) closing = window.setTimeout(close, PASS_SHOWN_MS);
  },
);

for (const gesture of ['click', 'keydown']) {
  addEventListener(gesture, wakeSpeaker);
  onScopeDispose(() => removeEventListener(gesture, wakeSpeaker));
}
if (navigator.userActivation?.hasBeenActive) wakeSpeaker();
</script>

<template>
  <main>
    <header class="row">
      <RouterLink to="/" class="back" :aria-label="t('shows')">‹</RouterLink>
      <h1 class="grow">{{ show ? say(show.title) : t('shows') }}</h1>
    </header>

    <template v-if="show && sync.stored">
      <SyncStatus :stored="sync.stored" />
      <div v-if="show.gates.length > 0 || show.reentry" class="row">
        <select
          v-if="show.gates.length > 0"
          class="grow"
          :value="gate ?? ''"
          :aria-label="t('gate')"
          @change="chosenGate = ($event.target as HTMLSelectElement).value"
        >
          <option value="">{{ t('anyGate') }}</option>
          <option v-for="name in show.gates" :key="name">{{ name }}</option>
        </select>
        <template v-if="show.reentry">
          <button
            v-for="way in ['in', 'out'] as const"
            :key="way"
            class="grow"
            :aria-pressed="direction === way"
            @click="chosenDirection = way"
          >
            {{ t(way) }}
          </button>
        </template>
      </div>

      <CameraView v-if="show.admitBy !== 'document'" :read="(code) => scanning.present({ code })" />
      <p v-if="scanning.error" class="error" role="alert">{{ explain(scanning.error) }}</p>
      <div v-if="scanning.half" class="row">
        <b class="grow">{{ t(scanning.half.code ? 'awaitingDocument' : 'awaitingCode') }}</b>
        <button @click="scanning.half = undefined">{{ t('startOver') }}</button>
      </div>
      <p v-else class="prompt">{{ t(prompts[show.admitBy]) }}</p>
      <form class="row" @submit.prevent="submitTyped">
        <input
          ref="field"
          v-model.trim="typed"
          class="grow"
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          :placeholder="t(show.admitBy === 'code' ? 'lookUp' : 'documentNumber')"
          :aria-label="t('documentNumber')"
        />
        <button :class="{ primary: show.admitBy !== 'code' }">{{ t('check') }}</button>
      </form>
      <p v-if="last && !scanning.outcome" class="prompt muted">
        {{ t('last', { verdict: verdictText(last.verdict) }) }}
        <template v-if="last.place?.section"> · {{ formatPlace(last.place) }}</template>
      </p>

      <VerdictScreen
        v-if="scanning.outcome"
        :outcome="scanning.outcome"
        :time-zone="show.timeZone"
        :close-label="t(scanning.half ? 'continue' : 'next')"
        @close="close"
      >
        <SupervisorActions
          v-if="
            supervises && scanning.outcome.ticketId && !scanning.outcome.offline && scanning.outcome.verdict !== 'void'
          "
          :key="scanning.outcome.verdict"
          :ticket-id="scanning.outcome.ticketId"
          :gate="gate"
          :can-override="direction === 'in' && !isPass(scanning.outcome.verdict)"
          :can-undo="isPass(scanning.outcome.verdict) || !!scanning.outcome.lastPassage"
          @begun="keepOpen"
          @undone="undone"
          @overridden="scanning.overridden()"
        />
      </VerdictScreen>
    </template>
    <p v-else-if="sync.error" class="card error" role="alert">{{ explain(sync.error) }}</p>
    <p v-else class="muted" role="status">{{ t('loading') }}</p>
  </main>
</template>

<style scoped>
h1 {
  font-size: 19px;
}

.back {
  width: 44px;
  margin-left: -10px;
  font-size: 32px;
  line-height: 44px;
  text-align: center;
}

.prompt {
  color: var(--muted);
  text-align: center;
}
</style>
