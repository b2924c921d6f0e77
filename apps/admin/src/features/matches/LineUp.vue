<script setup lang="ts">
import type { Schemas } from '@frontrow/web';
import TeamBadge from '../teams/TeamBadge.vue';
import { t } from './messages';

defineProps<{ slots: Schemas['Slot'][] }>();
</script>

<template>
  <span class="row">
    <template v-for="(side, index) in slots" :key="index">
      <small v-if="index > 0" class="muted">{{ t('versus') }}</small>
      <TeamBadge :team="side" :undecided="!side.teamId" />
    </template>
  </span>
</template>
