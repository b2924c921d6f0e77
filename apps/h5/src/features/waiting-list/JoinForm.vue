<script setup lang="ts">
import type { Layout } from '@frontrow/seat-map';
import { api, isRefusal, useAction, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { useRoute } from 'vue-router';
import PartyFields from '@/features/best-available/PartyFields.vue';
import '@/features/seats/messages';
import { ErrorNote } from '@/shared';
import { t } from './messages';

const { show, layout } = defineProps<{ show: Schemas['Show']; layout: Layout }>();
const emit = defineEmits<{ changed: [] }>();
const { query } = useRoute();
const size = ref(Number(query.size) || 1);
const tierId = ref(layout.tiers.find(({ id }) => id === query.tierId)?.id ?? '');

const join = useAction(async () => {
  const body = { size: size.value, tierId: tierId.value || undefined };
  await api
    .put('/api/shows/{showId}/waiting-list', { params: { path: { showId: show.id } }, body })
    .finally(() => emit('changed'));
});
</script>

<template>
  <section class="card stack">
    <h2>{{ t('joinTitle') }}</h2>
    <p class="prose">{{ t('how') }}</p>
    <PartyFields v-model:size="size" v-model:where="tierId" :show="show" :layout="layout">
      <option value="">{{ t('anyTier') }}</option>
    </PartyFields>
    <ErrorNote :error="join.error" />
    <van-button v-if="isRefusal(join.error, 'SEATS_STILL_FREE')" :to="`/shows/${show.id}/seats`">
      {{ t('chooseSeats') }}
    </van-button>
    <van-button type="primary" :loading="join.busy" @click="join.run()">{{ t('join') }}</van-button>
  </section>
</template>
