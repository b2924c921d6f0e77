<script setup lang="ts">
import { formatFen, formatPlace, type Schemas } from '@frontrow/web';
import type { PricedSeat } from '@/features/seats/layout';
import { seatNotes } from '@/features/seats/seat-notes';
import { ErrorNote } from '@/shared';
import { t } from './messages';

defineProps<{ place: PricedSeat; attendees: Schemas['Attendee'][]; refused: boolean }>();
const attendeeId = defineModel<string>({ default: '' });
</script>

<template>
  <li class="stack">
    <div class="row">
      <div class="grow">
        <strong>{{ formatPlace(place) }}</strong>
        <p class="muted">{{ seatNotes(place) }}</p>
      </div>
      <span>{{ formatFen(place.priceFen) }}</span>
    </div>
    <div v-if="attendees.length > 0" class="field">
      <select
        v-model="attendeeId"
        :aria-label="t('attendeeFor', { place: formatPlace(place) })"
        :aria-invalid="refused"
      >
        <option value="" disabled>{{ t('choose') }}</option>
        <option v-for="each in attendees" :key="each.id" :value="each.id">
          {{ each.maskedName }} · {{ each.maskedDocument }}
        </option>
      </select>
    </div>
    <ErrorNote v-if="refused" :text="t('hasTicket')" />
  </li>
</template>

<style scoped>
li {
  gap: 8px;
  padding-top: 14px;
  border-top: 1px solid var(--line);
}
</style>
