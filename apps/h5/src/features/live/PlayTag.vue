<script setup lang="ts">
import { isInPlay, type PlayStatus } from '@frontrow/score';
import { statusName } from '@frontrow/web/live';
import { StatusTag } from '@/shared';

defineProps<{ status: PlayStatus }>();
</script>

<template>
  <StatusTag :tone="status === 'live' ? 'accent' : isInPlay(status) ? 'warn' : 'muted'">
    {{ statusName(status) }}
  </StatusTag>
</template>
