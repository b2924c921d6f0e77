<script setup lang="ts">
import { api, say, useLoad, usePolling, type Schemas } from '@frontrow/web';
import { watchEffect } from 'vue';
import { useRouter } from 'vue-router';
import { ChoiceField, wholeList } from '@/shared';
import { t } from './messages';

/** A plan is made in another tab, so that what has been typed here is kept. The list follows on coming back. */
const { venueId } = defineProps<{ venueId?: string }>();
const emit = defineEmits<{ plan: [plan: Schemas['Plan'] | undefined] }>();
const planId = defineModel<string>({ required: true });

const router = useRouter();
const plans = useLoad(() => api.get('/api/admin/plans', { params: { query: { ...wholeList, venueId } } }));
usePolling(plans.reload, 60_000);

watchEffect(() => {
  const items = plans.data?.items ?? [];
  if (items.length === 1) planId.value ||= items[0]?.id ?? '';
  emit(
    'plan',
    items.find(({ id }) => id === planId.value),
  );
});

const openVenues = (): unknown => window.open(router.resolve('/venues').href);
</script>

<template>
  <ChoiceField
    v-model="planId"
    :label="t('plan')"
    :prompt="t('choosePlan')"
    :add-label="t('addPlan')"
    :load="plans"
    :hint="plans.data?.items.length === 0 ? t('noPlans') : undefined"
    @add="openVenues"
  >
    <el-option
      v-for="{ id, name, venue, seats } in plans.data?.items"
      :key="id"
      :value="id"
      :label="`${say(venue.name)} · ${name} · ${t('seats', { count: seats })}`"
    />
  </ChoiceField>
</template>
