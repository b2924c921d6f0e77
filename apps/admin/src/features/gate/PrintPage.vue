<script setup lang="ts">
import { Printer } from '@element-plus/icons-vue';
import { api, useLoad } from '@frontrow/web';
import { useRoute } from 'vue-router';
import { AsyncState, PageHeader } from '@/shared';
import { t } from './messages';
import PaperTicket from './PaperTicket.vue';

const route = useRoute();
const ids = (name: string): string[] => [route.query[name]].flat().filter((id) => typeof id === 'string');
const print = (): void => window.print();

const run = useLoad(() => {
  const body = { ticketIds: ids('ticketId'), lineIds: ids('lineId'), orderIds: ids('orderId') };
  return api.post('/api/admin/ticket-prints', { body });
});
</script>

<template>
  <PageHeader class="on-screen" :title="t('printTitle')" :subtitle="t('printHint')">
    <el-button type="primary" :icon="Printer" :disabled="!run.data?.tickets.length" @click="print">{{
      t('print')
    }}</el-button>
  </PageHeader>
  <AsyncState
    v-slot="{ data }"
    :load="run"
    :empty="({ tickets }) => tickets.length === 0"
    :empty-text="t('nothingToPrint')"
  >
    <PaperTicket v-for="ticket in data.tickets" :key="ticket.id" :ticket="ticket" />
  </AsyncState>
</template>

<style scoped>
@media print {
  .on-screen {
    display: none;
  }
}
</style>
