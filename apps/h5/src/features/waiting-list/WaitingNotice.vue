<script setup lang="ts">
import { t } from './messages';
import { useEntry } from './use-entry';

const { showId } = defineProps<{ showId: string }>();
const standing = useEntry(showId);
</script>

<template>
  <section v-if="standing.data?.entry?.status === 'waiting'" class="card row">
    <strong class="grow">{{ t('waiting') }}</strong>
    <van-button size="small" round :to="`/shows/${showId}/waiting-list`">{{ t('see') }}</van-button>
  </section>
</template>
