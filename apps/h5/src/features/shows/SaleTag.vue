<script setup lang="ts">
import { useNow, type Schemas } from '@frontrow/web';
import { computed } from 'vue';
import { StatusTag } from '@/shared';
import { t } from './messages';
import { saleStateOf } from './sale-state';

const { show } = defineProps<{ show: Schemas['Show']; soldOut: boolean }>();
const TONES = {
  announced: 'muted',
  upcoming: 'warn',
  open: 'accent',
  paused: 'warn',
  closed: 'muted',
  cancelled: 'bad',
} as const;
const now = useNow(1000);
const state = computed(() => saleStateOf(show, now.value));
</script>

<template>
  <StatusTag v-if="state === 'open' && soldOut" tone="warn">{{ t('soldOut') }}</StatusTag>
  <StatusTag v-else :tone="TONES[state]">{{ t(state) }}</StatusTag>
</template>
