<script setup lang="ts">
import { usePolling, whenSignedOut } from '@frontrow/web';
import { computed, watch } from 'vue';
import { useRoute } from 'vue-router';
import { dropShows } from './offline/storage';
import { synchronise } from './offline/sync';

const SYNC_EVERY_MS = 4000;

const route = useRoute();
const showId = computed(() => route.params.showId as string | undefined);

usePolling(() => synchronise(showId.value), SYNC_EVERY_MS);
watch(showId, (id) => synchronise(id), { immediate: true });
whenSignedOut(() => void dropShows(() => true));
</script>

<template>
  <RouterView :key="showId" />
</template>
