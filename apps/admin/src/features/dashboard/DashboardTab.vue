<script setup lang="ts">
import { useStaff } from '@/shared';
import PauseButton from '../sales/PauseButton.vue';
import type { Show } from '../shows/show-tab';
import { t } from './messages';
import ShowDashboard from './ShowDashboard.vue';

defineProps<{ show: Show }>();
defineEmits<{ changed: [] }>();
const staff = useStaff();
</script>

<template>
  <div class="stack">
    <div class="row spread">
      <span class="muted">{{ t('about') }}</span>
      <PauseButton
        v-if="show.sale && staff.can('operator')"
        :sale-id="show.sale.id"
        :paused="show.sale.paused"
        @done="$emit('changed')"
      />
    </div>
    <ShowDashboard :show="show" />
  </div>
</template>
