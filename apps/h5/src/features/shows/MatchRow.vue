<script setup lang="ts">
import { formatInstant, say, type Schemas } from '@frontrow/web';
import { TeamLogo } from '@/shared';
import { t } from './messages';

const { show } = defineProps<{ match: Schemas['ShowMatch']; show: Schemas['Show'] }>();
const dayOf = (instant: string): string => formatInstant(instant, show.timeZone, 'day');
</script>

<template>
  <li class="match">
    <div v-for="(team, side) in match.slots" :key="side" class="stack tight">
      <TeamLogo :team="team" :size="52" />
      <strong>{{ say(team.name) }}</strong>
    </div>
    <p class="middle muted">
      {{ say(match.stage) }}
      <span class="display">{{ formatInstant(match.startsAt, show.timeZone, 'time') }}</span>
      <template v-if="dayOf(match.startsAt) !== dayOf(show.doorsAt)">{{ dayOf(match.startsAt) }}<br /></template>
      {{ t('bestOf', { count: match.bestOf }) }}
    </p>
  </li>
</template>

<style scoped>
.match {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 8px;
  padding-top: 14px;
  border-top: 1px solid var(--line);
  text-align: center;
}

.stack {
  justify-items: center;
}

.middle {
  grid-area: 1 / 2;
}

.middle .display {
  display: block;
  color: var(--text);
  font-size: 30px;
}
</style>
