<script setup lang="ts">
import { api, formatInstant, say, useLoad, type Schemas } from '@frontrow/web';
import { computed } from 'vue';
import { wholeList } from '@/shared';
import { t } from './messages';

type Match = Schemas['Match'];

/** Offers the tournament's matches that are still to be played, those in no show first. Hidden if there are none. */
const { tournamentId, timeZone, taken } = defineProps<{
  tournamentId: string;
  timeZone: string;
  taken: { id: string }[];
}>();
defineEmits<{ take: [match: Match] }>();

const matches = useLoad(
  () =>
    api.get('/api/admin/tournaments/{tournamentId}/matches', { params: { path: { tournamentId }, query: wholeList } }),
  () => tournamentId,
);
const spare = computed(() =>
  (matches.data?.items ?? [])
    .filter((match) => !['finished', 'cancelled'].includes(match.status) && !taken.some(({ id }) => id === match.id))
    .sort((a, b) => a.showIds.length - b.showIds.length),
);

function describe({ startsAt, slots }: Match): string {
  return `${formatInstant(startsAt, timeZone, 'dayTime')} · ${slots.map(({ name }) => say(name)).join(' – ')}`;
}
</script>

<template>
  <el-select
    v-if="spare.length > 0"
    :model-value="undefined"
    filterable
    value-key="id"
    :placeholder="t('takeMatch')"
    :aria-label="t('takeMatch')"
    @change="$emit('take', $event)"
  >
    <el-option v-for="match in spare" :key="match.id" :value="match" :label="describe(match)" />
  </el-select>
</template>

<style scoped>
.el-select {
  width: 220px;
}
</style>
