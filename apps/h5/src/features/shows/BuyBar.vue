<script setup lang="ts">
import { useNow, type Schemas } from '@frontrow/web';
import { computed } from 'vue';
import FromPrice from './FromPrice.vue';
import { t } from './messages';
import { isSoldOut, saleStateOf, type SeatsLeft } from './sale-state';

const { show, left } = defineProps<{ show: Schemas['Show']; left?: SeatsLeft }>();
const now = useNow(100);
const state = computed(() => saleStateOf(show, now.value));
const mustQueue = computed(
  () => show.sale?.waitingRoom && ['upcoming', 'open'].includes(state.value) && !isSoldOut(left),
);
</script>

<template>
  <p v-if="state === 'open' && left?.free === 0" class="muted">{{ t(left.held > 0 ? 'allHeld' : 'soldOut') }}</p>
  <div class="row">
    <div class="grow"><FromPrice :prices="show.prices" /></div>
    <van-button v-if="mustQueue" type="primary" :to="`/shows/${show.id}/queue`">{{ t('joinQueue') }}</van-button>
    <van-button v-else-if="state === 'upcoming'" to="/attendees">{{ t('getReady') }}</van-button>
    <van-button v-else-if="state !== 'open'" disabled>{{ t(state) }}</van-button>
    <van-button v-else-if="left?.free === 0" type="primary" :to="`/shows/${show.id}/waiting-list`">{{
      t('wait')
    }}</van-button>
    <van-button v-else type="primary" :to="`/shows/${show.id}/seats`">{{ t('chooseSeats') }}</van-button>
  </div>
</template>

<style scoped>
.van-button {
  min-width: 180px;
}
</style>
