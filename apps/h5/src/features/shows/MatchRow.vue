<script setup lang="ts">
import { formatInstant, say, type Schemas } from '@frontrow/web';
import { TeamLogo } from '@/shared';
import { t } from './messages';

defineProps<{ match: Schemas['ShowMatch']; timeZone: string }>();
</script>

<template>
  <li class="match">
    <div v-for="(team, side) in match.slots" :key="side" class="stack tight">
      <TeamLogo :team="team" :size="52" />
      <strong>{{ say(team.name) }}</strong>
    </div>
    <p class="middle muted">
      {{ say(match.stage) }}
      <span class="display">{{ formatInstant(match.startsAt, timeZone, 'time') }}</span>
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
