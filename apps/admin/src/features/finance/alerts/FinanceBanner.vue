<script setup lang="ts">
import { usePolling } from '@frontrow/web';
import { computed } from 'vue';
import { finance } from '../messages';
import { alerts, hasQuarantinedSeats, refreshAlerts } from './alerts';
import { t } from './messages';

const pages = {
  openDifferences: '/differences',
  overdueStatements: '/reconciliation',
  failedRefunds: '/unpaid-refunds',
  pendingOutsidePayments: '/outside-payments',
};

const links = computed(() => [
  ...(Object.keys(pages) as (keyof typeof pages)[]).flatMap((name) => {
    const count = alerts.value?.[name];
    return count ? { text: t(name, { count }), to: pages[name] } : [];
  }),
  ...(alerts.value?.refundQueues ?? []).flatMap(({ channel, lowBalanceSince }) =>
    lowBalanceSince ? { text: t('lowBalance', { channel: finance(channel) }), to: pages.failedRefunds } : [],
  ),
  ...(hasQuarantinedSeats.value ? [{ text: t('quarantined'), to: pages.openDifferences }] : []),
]);

void refreshAlerts();
usePolling(refreshAlerts, 20_000);
</script>

<template>
  <el-alert v-if="links.length > 0" class="banner" type="warning" show-icon :closable="false">
    <template #title>
      <span class="row">
        <RouterLink v-for="{ text, to } in links" :key="text" :to="to">{{ text }}</RouterLink>
      </span>
    </template>
  </el-alert>
</template>

<style scoped>
.banner {
  margin-bottom: 18px;
}

.row {
  gap: 2px 20px;
}

a {
  color: var(--ink);
  text-decoration: underline;
}

@media print {
  .banner {
    display: none;
  }
}
</style>
