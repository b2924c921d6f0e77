<script setup lang="ts">
import { formatInstant, say, type Schemas } from '@frontrow/web';
import { common } from './messages';
import TeamLogo from './TeamLogo.vue';

defineProps<{ show: Schemas['ShowHeading'] }>();
</script>

<template>
  <div class="row">
    <div class="grow stack tight">
      <h2>{{ say(show.title) }}</h2>
      <p class="muted">
        {{ formatInstant(show.doorsAt, show.timeZone, 'day') }} ·
        {{ common('doors', { time: formatInstant(show.doorsAt, show.timeZone, 'time') }) }}<br />
        {{ say(show.venueName) }}
      </p>
    </div>
    <div v-if="show.matches[0]?.slots.some(({ teamId }) => teamId)" class="row tight">
      <TeamLogo v-for="(team, side) in show.matches[0]?.slots" :key="side" :team="team" />
    </div>
  </div>
</template>
