<script setup lang="ts">
import { api, formatInstant, formatPlace, say, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { useCommand } from '@/shared';
import { t } from './messages';
import QrImage from './QrImage.vue';

const { ticket } = defineProps<{ ticket: Schemas['PrintedTicket'] }>();
const url = ref(ticket.shareUrl);

const toggleLink = useCommand(async () => {
  const request = { params: { path: { ticketId: ticket.id } } };
  if (url.value) {
    await api.delete('/api/admin/tickets/{ticketId}/share', request);
    url.value = null;
  } else {
    url.value = (await api.put('/api/admin/tickets/{ticketId}/share', request)).url;
  }
});
</script>

<template>
  <article>
    <div class="paper">
      <div class="words">
        <h2>{{ say(ticket.show.title) }}</h2>
        <p>{{ say(ticket.show.venueName) }}</p>
        <p>{{ t('doors', { time: formatInstant(ticket.show.doorsAt, ticket.show.timeZone) }) }}</p>
        <p class="place">{{ formatPlace(ticket.place) }}</p>
        <p>
          {{
            [ticket.place.tierName, ticket.place.gate && t('entrance', { gate: ticket.place.gate })]
              .filter(Boolean)
              .join(' · ')
          }}
        </p>
        <p>{{ ticket.attendee.maskedName }} · {{ ticket.attendee.maskedDocument }}</p>
      </div>
      <QrImage :text="ticket.printedCode" :label="t('entryCode')" />
    </div>
    <div class="row link">
      <el-input
        v-if="url"
        :model-value="url"
        readonly
        :aria-label="t('link')"
        @focus="($event.target as HTMLInputElement).select()"
      />
      <el-button link :type="url ? 'danger' : 'primary'" :loading="toggleLink.busy" @click="toggleLink.run()">
        {{ t(url ? 'revokeLink' : 'makeLink') }}
      </el-button>
    </div>
  </article>
</template>

<style scoped>
article {
  max-width: 180mm;
  margin-bottom: 5mm;
  break-inside: avoid;
}

.paper {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  padding: 4mm 4mm 4mm 7mm;
  border: 1px dashed var(--muted);
  border-radius: 10px;
  background: #fff;
}

.words {
  flex: 1 1 220px;
}

h2,
.place {
  font-size: 21px;
  font-weight: 700;
}

h2,
p {
  margin: 0;
}

.place {
  margin-top: 12px;
}

img {
  width: 50mm;
}

.link {
  flex-wrap: nowrap;
  margin-top: 6px;
}

@media print {
  .link {
    display: none;
  }
}
</style>
