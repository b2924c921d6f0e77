<script setup lang="ts">
import { isInPlay, type PlayStatus } from '@frontrow/score';
import { statusName } from '@frontrow/web/live';

defineProps<{ status: PlayStatus }>();
</script>

<template>
  <el-tag :type="status === 'live' ? 'success' : isInPlay(status) ? 'warning' : 'info'" disable-transitions>
    {{ statusName(status) }}
  </el-tag>
</template>
