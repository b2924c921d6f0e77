<script setup lang="ts">
import { api, useLoad, usePolling } from '@frontrow/web';
import { AsyncState } from '@/shared';
import type { Sale } from '../sales/sale-tab';
import { t } from './messages';
import RoomCard from './RoomCard.vue';

const { sale } = defineProps<{ sale: Sale }>();
const state = useLoad(() =>
  api.get('/api/admin/sales/{saleId}/waiting-room', { params: { path: { saleId: sale.id } } }),
);
usePolling(state.reload, 2000);
</script>

<template>
  <AsyncState v-slot="{ data }" :load="state">
    <span class="muted">{{ t('seats', { free: data.freeSeats, held: data.heldSeats }) }}</span>
    <RoomCard
      v-for="room in data.rooms"
      :key="room.progress.phaseId"
      :sale="sale"
      :room="room"
      @changed="state.reload()"
    />
  </AsyncState>
</template>
