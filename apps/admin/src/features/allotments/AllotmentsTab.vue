<script setup lang="ts">
import { Lock } from '@element-plus/icons-vue';
import { say, useLoad, usePolling } from '@frontrow/web';
import { computed, ref, shallowRef } from 'vue';
import { AsyncState, SeatSelector } from '@/shared';
import { useSeatStates } from '../dashboard/use-seat-states';
import type { Show } from '../shows/show-tab';
import { useChecklist } from '../shows/use-checklist';
import ColorKey from '../venues/ColorKey.vue';
import { readLayout } from '../venues/read-layout';
import AllotmentCard from './AllotmentCard.vue';
import { allotmentName, useAllotments } from './allotments';
import BlockDialog from './BlockDialog.vue';
import { t } from './messages';

const { show } = defineProps<{ show: Show }>();

const PALETTE = ['#d97706', '#7c3aed', '#2563eb', '#db2777', '#65a30d', '#0891b2', '#dc2626', '#854d0e'];
const [ON_SALE, TAKEN] = ['#b7d6d4', '#646f6c'];
const OWN_FINDINGS = ['OVER_PERMIT', 'FEW_ON_SALE', 'ALLOTMENTS_UNNAMED'];

const layout = useLoad(
  () => readLayout(show.layoutHash),
  () => show.layoutHash,
);
const allotments = useAllotments(() => show);
const checklist = useChecklist(() => [show]);
const states = useSeatStates(() => show.id);
const selected = shallowRef<readonly number[]>([]);
const isBlocking = ref(false);

const colored = computed(() =>
  (allotments.data ?? []).map((allotment, index) => ({ allotment, color: PALETTE[index % PALETTE.length] ?? '' })),
);
const allottedColors = computed(
  () => new Map(colored.value.flatMap(({ allotment, color }) => allotment.blocked.map((seat) => [seat, color]))),
);
const findings = computed(() => checklist.data?.shows[0]?.findings.filter(({ code }) => OWN_FINDINGS.includes(code)));
const free = computed(() => selected.value.filter((seat) => colorOf(seat) === ON_SALE));

/** The states lag a moment behind a release, so only the list of allotments says what is blocked. */
function colorOf(seat: number): string {
  return allottedColors.value.get(seat) ?? ('ab'.includes(states.data?.[seat] ?? 'a') ? ON_SALE : TAKEN);
}

async function reload(): Promise<void> {
  await Promise.all([allotments.reload(), checklist.reload()]);
}

function changed(): void {
  selected.value = [];
  void reload();
}

usePolling(reload, 15_000);
</script>

<template>
  <div class="stack">
    <el-alert
      v-for="{ code, blocks, message } in findings"
      :key="code"
      :type="blocks ? 'error' : 'warning'"
      :title="say(message)"
      :closable="false"
      show-icon
    />
    <div class="desk">
      <AsyncState v-slot="{ data }" :load="layout">
        <SeatSelector v-model="selected" :layout="data" :seat-color="colorOf">
          <template #tools>
            <el-button type="primary" :icon="Lock" :disabled="free.length === 0" @click="isBlocking = true">{{
              t('block')
            }}</el-button>
          </template>
          <ColorKey
            :entries="[
              { name: t('onSale'), color: ON_SALE },
              { name: t('taken'), color: TAKEN },
            ]"
          />
        </SeatSelector>
      </AsyncState>
      <div class="stack">
        <AsyncState :load="allotments" :empty="(items) => items.length === 0" :empty-text="t('about')">
          <AllotmentCard
            v-for="{ allotment, color } in colored"
            :key="allotment.id"
            :show="show"
            :allotment="allotment"
            :name="allotmentName(allotment.name)"
            :color="color"
            :selected="selected"
            @changed="changed"
          />
        </AsyncState>
      </div>
    </div>
    <BlockDialog
      v-if="isBlocking"
      v-model="isBlocking"
      :show="show"
      :seats="free"
      :allotments="allotments.data ?? []"
      @done="changed"
    />
  </div>
</template>

<style scoped>
.desk {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 290px;
  align-items: start;
  gap: 16px;
}

@media (max-width: 899px) {
  .desk {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
