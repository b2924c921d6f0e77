<script setup lang="ts">
import { api, useLoad, type Action } from '@frontrow/web';
import AddAttendee from '@/features/attendees/AddAttendee.vue';
import AttendeeName from '@/features/attendees/AttendeeName.vue';
import { AsyncState, ErrorNote } from '@/shared';
import { t } from './messages';

defineProps<{ join: Action<[]> }>();
const attendees = useLoad(() => api.get('/api/attendees'));
</script>

<template>
  <AsyncState v-slot="{ data: { items } }" :load="attendees">
    <section class="card stack">
      <h2>{{ t('attendees') }}</h2>
      <p v-if="items.length === 0" class="muted">{{ t('attendeesWhy') }}</p>
      <AttendeeName v-for="attendee in items" :key="attendee.id" :person="attendee" />
      <AddAttendee @added="attendees.reload()" />
      <ErrorNote :error="join.error" />
      <van-button type="primary" block :disabled="items.length === 0" :loading="join.busy" @click="join.run()">
        {{ t('join') }}
      </van-button>
    </section>
  </AsyncState>
</template>
