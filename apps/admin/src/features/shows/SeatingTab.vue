<script setup lang="ts">
import { SeatCanvas } from '@frontrow/seat-canvas';
import { api, useLoad } from '@frontrow/web';
import { ref, watch } from 'vue';
import { AsyncState, canvasLabels, common, useCommand } from '@/shared';
import { readLayout } from '../venues/read-layout';
import { t } from './messages';
import PlanChangeDialog from './PlanChangeDialog.vue';
import PriceFields from './PriceFields.vue';
import type { Show } from './show-tab';
import { pricesFor } from './tiers';

const { show } = defineProps<{ show: Show }>();
const emit = defineEmits<{ changed: [] }>();

const layout = useLoad(
  () => readLayout(show.layoutHash),
  () => show.layoutHash,
);
const plan = useLoad(
  () => api.get('/api/admin/plans/{planId}', { params: { path: { planId: show.planId } } }),
  () => show,
);
const isChanging = ref(false);
const prices = ref(show.prices);
watch(
  () => show.prices,
  (saved) => (prices.value = saved),
);

const save = useCommand(
  async () => {
    const body = { prices: pricesFor(show, prices.value) };
    await api.put('/api/admin/shows/{showId}', { params: { path: { showId: show.id } }, body });
    emit('changed');
  },
  () => common('saved'),
);
</script>

<template>
  <div class="stack">
    <el-alert
      v-if="plan.data && plan.data.layoutHash !== show.layoutHash"
      type="warning"
      show-icon
      :closable="false"
      :title="t('planEdited')"
    >
      <el-button link type="primary" @click="isChanging = true">{{ t('seeDifferences') }}</el-button>
    </el-alert>
    <el-form label-position="top" class="card" @submit.prevent="save.run()">
      <h2>{{ t('prices') }}</h2>
      <PriceFields v-model="prices" :tiers="show.tiers" :required="show.status === 'published'" />
      <div class="row">
        <el-button type="primary" native-type="submit" :loading="save.busy">{{ common('save') }}</el-button>
        <span class="muted">{{ t('pricesAbout') }}</span>
      </div>
    </el-form>
    <section class="card stack">
      <div class="row spread">
        <strong>{{ plan.data?.name ?? t('plan') }}</strong>
        <el-button @click="isChanging = true">{{ t('changePlan') }}</el-button>
      </div>
      <AsyncState v-slot="{ data }" :load="layout"
        ><SeatCanvas class="map" :layout="data" :labels="canvasLabels()" every-seat
      /></AsyncState>
    </section>
    <PlanChangeDialog v-if="isChanging" v-model="isChanging" :show="show" @done="emit('changed')" />
  </div>
</template>

<style scoped>
.map {
  height: min(520px, 65vh);
}
</style>
