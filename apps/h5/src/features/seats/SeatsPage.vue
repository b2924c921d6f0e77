<script setup lang="ts">
import { say, useLoad } from '@frontrow/web';
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import { entranceAfter } from '@/features/queue/entrance';
import { readShow } from '@/features/shows/read-show';
import { AppPage, AsyncState, EmptyState, StatusTag } from '@/shared';
import { admissionPass } from './admission';
import { readLayout } from './layout';
import { t } from './messages';
import SeatPicker from './SeatPicker.vue';
import { useAvailability } from './use-availability';

const { showId } = defineProps<{ showId: string }>();
const router = useRouter();
const asList = ref(false);
const availability = useAvailability(showId, 2000);
const venue = useLoad(async () => {
  const show = await readShow(showId);
  const admitted =
    show.sale &&
    admissionPass(show.sale.id).catch(async (error: unknown) => {
      const entrance = entranceAfter(error, show);
      if (entrance) await router.replace(entrance);
      throw error;
    });
  const [layout] = await Promise.all([readLayout(show.layoutHash), admitted]);
  return { show, layout };
});
</script>

<template>
  <AppPage wide :title="venue.data && say(venue.data.show.title)" :back="`/shows/${showId}`">
    <template #actions>
      <StatusTag v-if="availability.data && availability.error" tone="warn" role="status">{{ t('stale') }}</StatusTag>
      <van-button size="small" round @click="asList = !asList">{{ t(asList ? 'asMap' : 'asList') }}</van-button>
    </template>
    <AsyncState v-slot="{ data: { show, layout } }" :load="venue">
      <EmptyState v-if="!show.sale" icon="clock-o" :text="t('noSale')" />
      <AsyncState v-else v-slot="{ data }" :load="availability">
        <SeatPicker :show="show" :layout="layout" :free="data.seats" :none-free="data.free === 0" :as-list="asList" />
      </AsyncState>
    </AsyncState>
  </AppPage>
</template>
