<script setup lang="ts">
import { formatInstant, say, useLoad, useNow, usePolling } from '@frontrow/web';
import HoldNotices from '@/features/holds/HoldNotices.vue';
import PresaleList from '@/features/queue/PresaleList.vue';
import RefundLadder from '@/features/refunds/RefundLadder.vue';
import RemindButton from '@/features/reminders/RemindButton.vue';
import { useAvailability } from '@/features/seats/use-availability';
import ReleaseNotice from '@/features/waiting-list/ReleaseNotice.vue';
import WaitingNotice from '@/features/waiting-list/WaitingNotice.vue';
import { AppPage, AsyncState } from '@/shared';
import BuyBar from './BuyBar.vue';
import MatchRow from './MatchRow.vue';
import { t } from './messages';
import PriceList from './PriceList.vue';
import { readShow } from './read-show';
import { saleStateOf } from './sale-state';
import ShowCountdown from './ShowCountdown.vue';
import ShowHero from './ShowHero.vue';
import ShowRules from './ShowRules.vue';

const { showId } = defineProps<{ showId: string }>();
const now = useNow(1000);
const show = useLoad(() => readShow(showId));
const availability = useAvailability(showId, 15_000);
usePolling(show.reload, 30_000);
</script>

<template>
  <AppPage wide :title="show.data && say(show.data.tournamentName)">
    <HoldNotices :show-id="showId" />
    <AsyncState v-slot="{ data }" :load="show">
      <ShowHero :show="data" :left="availability.data" />
      <div class="columns stack">
        <div class="stack">
          <PresaleList :show="data" />
          <ShowCountdown
            v-if="data.sale && saleStateOf(data, now) === 'upcoming'"
            :label="t('opensAt', { time: formatInstant(data.sale.opensAt, data.timeZone, 'dayTime') })"
            :until="data.sale.opensAt"
          />
          <ShowCountdown v-else-if="data.status === 'published'" :label="t('doorsIn')" :until="data.doorsAt" />
          <RemindButton v-if="['announced', 'upcoming'].includes(saleStateOf(data, now))" :show-id="showId" />
          <template v-if="saleStateOf(data, now) === 'open'">
            <WaitingNotice :show-id="showId" />
            <ReleaseNotice :show="data" />
          </template>
          <section class="card stack">
            <h2>{{ t('matches') }}</h2>
            <ul class="stack">
              <MatchRow v-for="match in data.matches" :key="match.id" :match="match" :show="data" />
            </ul>
          </section>
          <section v-if="say(data.description)" class="card stack">
            <h2>{{ t('about') }}</h2>
            <p class="prose">{{ say(data.description) }}</p>
          </section>
        </div>
        <div class="stack">
          <PriceList :show="data" :free="availability.data?.seats" />
          <ShowRules :show="data" />
          <RefundLadder v-if="data.status === 'published'" :show="data" />
        </div>
      </div>
    </AsyncState>
    <template v-if="show.data" #bar><BuyBar :show="show.data" :left="availability.data" /></template>
  </AppPage>
</template>

<style scoped>
@media (min-width: 900px) {
  .columns {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: 18px;
  }
}
</style>
