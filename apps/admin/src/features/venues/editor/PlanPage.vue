<script setup lang="ts">
import { api, useLoad } from '@frontrow/web';
import { AsyncState } from '@/shared';
import { readLayout } from '../read-layout';
import { startingLayout } from './parts';
import PlanEditor from './PlanEditor.vue';

const { planId } = defineProps<{ venueId: string; planId: string }>();

const opened = useLoad(
  async () => {
    if (planId === 'new') return { plan: undefined, layout: startingLayout() };
    const plan = await api.get('/api/admin/plans/{planId}', { params: { path: { planId } } });
    return { plan, layout: await readLayout(plan.layoutHash) };
  },
  () => planId,
);
</script>

<template>
  <AsyncState v-slot="{ data }" :load="opened"><PlanEditor :venue-id="venueId" v-bind="data" /></AsyncState>
</template>
