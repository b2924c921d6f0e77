<script setup lang="ts">
import HoldNotice from './HoldNotice.vue';
import { useHolds } from './use-holds';

const { showId } = defineProps<{ showId?: string }>();
const holds = useHolds(showId);
</script>

<template>
  <HoldNotice v-for="hold in holds.data" :key="hold.id" :hold="hold" @ended="holds.reload()" />
</template>
