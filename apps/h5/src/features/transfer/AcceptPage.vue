<script setup lang="ts">
import { api, formatInstant, formatPlace, isRefusal, useAction, useLoad, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import AddAttendee from '@/features/attendees/AddAttendee.vue';
import TicketStub from '@/features/wallet/TicketStub.vue';
import { refreshWallet } from '@/features/wallet/wallet';
import { AppPage, AsyncState, EmptyState, ErrorNote } from '@/shared';
import { t } from './messages';

const { transferId } = defineProps<{ transferId: string }>();
const router = useRouter();
const params = { path: { transferId } };
const attendeeId = ref('');

const page = useLoad(async () => {
  const [offer, { items }] = await Promise.all([
    api.get('/api/transfers/{transferId}', { params }),
    api.get('/api/attendees'),
  ]);
  return { offer, attendees: items };
});

async function added({ id }: Schemas['Attendee']): Promise<void> {
  await page.reload();
  attendeeId.value = id;
}

const accept = useAction(async () => {
  const body = { attendeeId: attendeeId.value };
  const { ticketId } = await api.post('/api/transfers/{transferId}/acceptance', { params, body });
  await refreshWallet();
  await router.replace(`/tickets/${ticketId}`);
});
</script>

<template>
  <AppPage back="/tickets">
    <EmptyState v-if="isRefusal(page.error, 'TRANSFER_ENDED')" icon="gift-o" :text="t('ended')">
      <van-button to="/tickets" replace>{{ t('myTickets') }}</van-button>
    </EmptyState>
    <AsyncState v-else v-slot="{ data: { offer, attendees } }" :load="page">
      <TicketStub :show="offer.show">
        <div class="stack tight">
          <strong>{{ formatPlace(offer.place) }}</strong>
          <p class="muted">
            {{ offer.place.tierName }} ·
            {{ t('acceptBy', { time: formatInstant(offer.expiresAt, offer.show.timeZone, 'dayTime') }) }}
          </p>
        </div>
      </TicketStub>
      <p v-if="offer.mine" class="card">{{ t('mine') }}</p>
      <template v-else>
        <section class="card stack">
          <h2>{{ t('who') }}</h2>
          <div v-if="attendees.length > 0" class="field">
            <select v-model="attendeeId" :aria-label="t('who')">
              <option value="" disabled>{{ t('choose') }}</option>
              <option v-for="each in attendees" :key="each.id" :value="each.id">
                {{ each.maskedName }} · {{ each.maskedDocument }}
              </option>
            </select>
          </div>
          <AddAttendee @added="added" />
          <p class="muted">{{ t('acceptHint') }}</p>
        </section>
        <ErrorNote :error="accept.error" />
        <van-button type="primary" :disabled="!attendeeId" :loading="accept.busy" @click="accept.run()">
          {{ t('accept') }}
        </van-button>
      </template>
    </AsyncState>
  </AppPage>
</template>
