<script setup lang="ts">
import { formatInstant, say, type Schemas } from '@frontrow/web';
import LineUp from '../matches/LineUp.vue';

/** The slot holds its buttons. */
defineProps<{ match: Schemas['ShowMatch']; timeZone: string }>();
</script>

<template>
  <div class="match row spread">
    <div>
      <LineUp :slots="match.slots" />
      <p class="hint">
        {{ formatInstant(match.startsAt, timeZone, 'dayTime') }} · {{ say(match.stage) }} · BO{{ match.bestOf }}
      </p>
    </div>
    <div><slot /></div>
  </div>
</template>

<style scoped>
.match {
  margin-bottom: 14px;
  padding-bottom: 14px;
  border-bottom: 1px solid var(--line);
}
</style>
