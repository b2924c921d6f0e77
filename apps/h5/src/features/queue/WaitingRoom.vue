<script setup lang="ts">
import { useAction, useNow } from '@frontrow/web';
import { computed, watch } from 'vue';
import { useRouter } from 'vue-router';
import { admissionPass } from '@/features/seats/admission';
import { t as shows } from '@/features/shows/messages';
import { AsyncState, ErrorNote, StatusTag, TimeLeft } from '@/shared';
import { isOpen, type Phase } from './entrance';
import JoinCard from './JoinCard.vue';
import { t } from './messages';
import PlaceCard from './PlaceCard.vue';
import ShuffleCard from './ShuffleCard.vue';
import { useQueue } from './use-queue';

const { showId, saleId, phase } = defineProps<{ showId: string; saleId: string; phase: Phase }>();
const router = useRouter();
const now = useNow(1000);
const { progress, own, place, join } = useQueue(saleId, () => phase);

const obstacle = computed(() => {
  if (progress.data?.paused) return 'paused';
  return progress.data?.seats === 'free' ? undefined : progress.data?.seats;
});
const isCalled = computed(() => (place.value ?? Infinity) <= (progress.data?.called ?? 0));
const enter = useAction(async () => {
  await admissionPass(saleId).catch(async (error: unknown) => {
    // The turn may have been taken on another device.
    await own.reload();
    throw error;
  });
  await router.replace(`/shows/${showId}/seats`);
});

// Entering starts the clock, so it waits until the fan is looking and there is something to buy.
watch([() => progress.data, isCalled], () => {
  if (isCalled.value && !own.data?.turnEndsAt && !obstacle.value && !document.hidden) void enter.run();
});
</script>

<template>
  <AsyncState v-slot="{ data: room }" :load="progress">
    <p v-if="obstacle" class="card obstacle" role="status">{{ t(obstacle) }}</p>
    <van-button v-if="obstacle === 'sold'" block :to="`/shows/${showId}/waiting-list`">{{ shows('wait') }}</van-button>
    <AsyncState v-slot="{ data: mine }" :load="own">
      <JoinCard v-if="!mine" :join="join" />
      <section v-else-if="mine.turnEndsAt && Date.parse(mine.turnEndsAt) <= now" class="card stack">
        <p>{{ t('turnOver') }}</p>
        <ErrorNote :error="join.error" />
        <van-button type="primary" block :loading="join.busy" @click="join.run()">{{ t('joinAgain') }}</van-button>
      </section>
      <section v-else-if="isCalled" class="card stack">
        <h2>{{ t('yourTurn') }}</h2>
        <p v-if="mine.turnEndsAt" class="row">
          <span class="grow muted">{{ t('timeToBuy') }}</span> <TimeLeft :until="mine.turnEndsAt" />
        </p>
        <ErrorNote :error="enter.error" />
        <van-button type="primary" block :loading="enter.busy" @click="enter.run()">{{ t('chooseSeats') }}</van-button>
      </section>
      <PlaceCard
        v-else-if="room"
        :room="room"
        :place="place"
        :arrival="mine.arrival"
        :is-open="isOpen(phase, now)"
        :is-stopped="Boolean(obstacle)"
      >
        <StatusTag v-if="progress.error" tone="warn" role="status">{{ t('stale') }}</StatusTag>
      </PlaceCard>
    </AsyncState>
    <ShuffleCard v-if="room" :room="room" :arrival="own.data?.arrival" :is-open="isOpen(phase, now)" />
  </AsyncState>
</template>

<style scoped>
.obstacle {
  border-color: var(--warn);
  color: var(--warn);
}
</style>
