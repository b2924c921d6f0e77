<script setup lang="ts">
import { EmptyState } from '@/shared';
import type { Sale } from '../sales/sale-tab';
import LiveRooms from './LiveRooms.vue';
import { t } from './messages';

defineProps<{ sale: Sale }>();
</script>

<template>
  <div class="stack">
    <EmptyState
      v-if="!sale.waitingRoom || sale.status === 'draft'"
      class="card"
      :text="t(sale.waitingRoom ? 'draft' : 'off')"
    />
    <LiveRooms v-else :sale="sale" />
  </div>
</template>
