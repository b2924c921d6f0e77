<script setup lang="ts">
import { hasFlag, isFree, SeatFlag, type FreeSeats, type Layout } from '@frontrow/seat-map';
import { isRefusal, say, useAction, type Schemas } from '@frontrow/web';
import { computed, ref, watch } from 'vue';
import { useRouter } from 'vue-router';
import { pricedTiers } from '@/features/seats/layout';
import { requestHold } from '@/features/seats/request-hold';
import { confirmAction, ErrorNote } from '@/shared';
import { t } from './messages';
import PartyFields from './PartyFields.vue';

const { show, layout, free } = defineProps<{ show: Schemas['Show']; layout: Layout; free: FreeSeats }>();
/** `holding`: the fan turns out to have a hold already. */
const emit = defineEmits<{ holding: [] }>();
const router = useRouter();

const zones = (['A', 'B'] as const).flatMap((side, index) => {
  const team = show.matches[0]?.slots[index];
  const isInPlan = layout.seats.flags.some((_, seat) => hasFlag(layout, seat, SeatFlag[`supporters${side}`]));
  return team && isInPlan ? { side, value: `zone ${side}`, team } : [];
});
const tiers = pricedTiers(show, layout);
const hasSeats = (tierId: string): boolean =>
  layout.seats.tier.some((tier, seat) => layout.tiers[tier]?.id === tierId && isFree(free, seat));

const size = ref(1);
const where = ref((tiers.find(({ id }) => hasSeats(id)) ?? tiers[0])?.id ?? '');
const party = computed(() => {
  const supporters = zones.find(({ value }) => value === where.value)?.side;
  return { size: size.value, ...(supporters ? { supporters } : { tierId: where.value }) };
});

async function hold(allowSplit: boolean): Promise<void> {
  try {
    await requestHold(show, { best: { ...party.value, allowSplit } });
    await router.push(`/shows/${show.id}/checkout`);
  } catch (error) {
    if (isRefusal(error, 'HOLD_OPEN')) return emit('holding');
    if (!isRefusal(error, 'SPLIT_NEEDED')) throw error;
    if (await confirmAction(t('splitQuestion', { count: size.value }), t('split'))) await hold(true);
  }
}

const find = useAction(() => hold(false));
watch(party, () => (find.error = undefined));
</script>

<template>
  <section class="best" :aria-label="t('title')">
    <PartyFields v-model:size="size" v-model:where="where" class="fields" :show="show" :layout="layout">
      <option v-for="{ value, team } in zones" :key="value" :value="value">
        {{ t('zone', { team: say(team.name) }) }}
      </option>
    </PartyFields>
    <van-button type="primary" :loading="find.busy" :loading-text="t('find')" @click="find.run()">
      {{ t('find') }}
    </van-button>
    <ErrorNote class="whole" :error="find.error" />
    <van-button
      v-if="isRefusal(find.error, 'NOT_ENOUGH_SEATS') && 'tierId' in party"
      class="whole"
      :to="{ path: `/shows/${show.id}/waiting-list`, query: party }"
    >
      {{ t('wait') }}
    </van-button>
  </section>
</template>

<style scoped>
.best {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
}

.fields {
  flex: 99 1 300px;
}

.van-button {
  flex: 1 1 340px;
}

.best > .whole {
  flex: 1 1 100%;
}
</style>
