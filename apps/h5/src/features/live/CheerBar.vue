<script setup lang="ts">
import { api, explain, locale, say, signedIn, signInFrom, type Schemas } from '@frontrow/web';
import { showToast } from 'vant';
import { ref, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { t } from './messages';

const GATHER_MS = 700;
const MOST_IN_A_BURST = 20;

const { match, totals } = defineProps<{ match: Schemas['ScoredMatch']; totals: number[]; closed: boolean }>();
const [route, router] = [useRoute(), useRouter()];
// A tap shows at once, and the count never goes back while the server catches up.
const shown = ref([...totals]);
const unsent: number[] = [];
let isSending = false;

watch(
  () => totals,
  () => (shown.value = shown.value.map((count, slot) => Math.max(count, totals[slot] ?? 0))),
);

async function tap(team: number): Promise<void> {
  if (!signedIn.value) return void (await router.push(signInFrom(route.path)));
  shown.value[team] = (shown.value[team] ?? 0) + 1;
  unsent.push(team);
  if (isSending) return;
  isSending = true;
  try {
    while (unsent.length > 0) await sendBurst();
  } catch (error) {
    unsent.length = 0;
    shown.value = [...totals];
    showToast(explain(error));
  }
  isSending = false;
}

async function sendBurst(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, GATHER_MS));
  const team = unsent.sort()[0] ?? 0;
  const taps = unsent.splice(0, Math.min(unsent.lastIndexOf(team) + 1, MOST_IN_A_BURST)).length;
  await api.post('/api/matches/{matchId}/cheers', { params: { path: { matchId: match.id } }, body: { team, taps } });
}
</script>

<template>
  <div class="cheers">
    <button
      v-for="(team, side) in match.slots"
      :key="side"
      :disabled="closed"
      :style="{ flexGrow: (shown[side] ?? 0) + 1 }"
      @click="tap(side)"
    >
      <van-icon name="fire" role="img" :aria-label="t('cheerFor', { team: say(team.name) })" />
      <span class="display">{{ shown[side]?.toLocaleString(locale) }}</span>
    </button>
  </div>
</template>

<style scoped>
.cheers {
  display: flex;
  gap: 4px;
}

button {
  display: flex;
  flex-basis: 96px;
  align-items: center;
  gap: 8px;
  height: 46px;
  padding: 0 16px;
  border: 0;
  border-radius: 23px 6px 6px 23px;
  background: var(--accent);
  color: var(--on-accent);
  font-size: 20px;
  cursor: pointer;
  touch-action: manipulation;
  transition:
    flex-grow 0.4s,
    scale 0.1s;
}

button + button {
  flex-direction: row-reverse;
  border-radius: 6px 23px 23px 6px;
  background: #7cc8ff;
}

button:active:enabled {
  scale: 0.96;
}

button:disabled {
  opacity: 0.6;
  cursor: default;
}
</style>
