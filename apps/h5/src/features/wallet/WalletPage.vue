<script setup lang="ts">
import { nowMs } from '@frontrow/web';
import { computed } from 'vue';
import { AppPage, AsyncState, common } from '@/shared';
import { t } from './messages';
import OfflineTag from './OfflineTag.vue';
import TicketGroups from './TicketGroups.vue';
import { useWallet } from './use-wallet';
import { wallet } from './wallet';

const tickets = useWallet(30_000);
const current = computed(() =>
  tickets.value.filter(({ status, show }) => status !== 'void' && Date.parse(show.endsAt) > nowMs()),
);
const past = computed(() => tickets.value.filter((ticket) => !current.value.includes(ticket)).reverse());
</script>

<template>
  <AppPage>
    <template #actions><OfflineTag /></template>
    <AsyncState :load="wallet" :empty="(all) => all.length === 0" :empty-text="t('none')" empty-icon="coupon-o">
      <template #empty
        ><van-button type="primary" to="/">{{ common('seeSchedule') }}</van-button></template
      >
      <TicketGroups :tickets="current" />
      <h2 v-if="past.length > 0" class="muted">{{ t('past') }}</h2>
      <TicketGroups :tickets="past" spent />
    </AsyncState>
  </AppPage>
</template>
