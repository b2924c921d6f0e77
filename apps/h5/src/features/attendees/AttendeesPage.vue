<script setup lang="ts">
import { api, useAction, useLoad, type Schemas } from '@frontrow/web';
import { AppPage, AsyncState, confirmAction, ErrorNote } from '@/shared';
import AddAttendee from './AddAttendee.vue';
import AttendeeName from './AttendeeName.vue';
import { t } from './messages';

const attendees = useLoad(() => api.get('/api/attendees'));
const remove = useAction(async ({ id: attendeeId, maskedName: name }: Schemas['Attendee']) => {
  if (!(await confirmAction(t('removeQuestion', { name }), t('remove')))) return;
  await api.delete('/api/attendees/{attendeeId}', { params: { path: { attendeeId } } });
  await attendees.reload();
});
</script>

<template>
  <AppPage back="/me">
    <ErrorNote :error="remove.error" />
    <AsyncState
      v-slot="{ data }"
      :load="attendees"
      :empty="({ items }) => items.length === 0"
      :empty-text="t('none')"
      empty-icon="friends-o"
    >
      <ul class="stack">
        <li v-for="attendee in data.items" :key="attendee.id" class="card row">
          <AttendeeName class="grow" :person="attendee" />
          <button
            class="icon-button"
            :aria-label="t('removeNamed', { name: attendee.maskedName })"
            @click="remove.run(attendee)"
          >
            <van-icon name="delete-o" aria-hidden="true" />
          </button>
        </li>
      </ul>
    </AsyncState>
    <AddAttendee @added="attendees.reload()" />
  </AppPage>
</template>
