<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue';
import { api, say, usePages, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { AsyncState, common, confirmAction, ErrorAlert, PageHeader, useStaff } from '@/shared';
import { refreshAlerts } from '../alerts/alerts';
import FigureList from '../FigureList.vue';
import { formatDay, yuan } from '../format';
import { finance } from '../messages';
import { t } from './messages';
import RecordDialog from './RecordDialog.vue';

type Action = Schemas['OutsidePaymentDecision']['action'];

const tones = { pending: 'warning', approved: 'success', rejected: 'info', reversed: 'info' } as const;
const actions: Record<keyof typeof tones, Action[]> = {
  pending: ['reject', 'approve'],
  approved: ['reverse'],
  rejected: [],
  reversed: [],
};

const staff = useStaff();
const recording = ref(false);
const pages = usePages((after) => api.get('/api/admin/outside-payments', { params: { query: { after } } }));

async function decide(
  { id: outsidePaymentId, payer, amountFen }: Schemas['OutsidePayment'],
  action: Action,
): Promise<void> {
  const params = { path: { outsidePaymentId } };
  await confirmAction({
    title: payer,
    message: t(`${action}Message`, { amount: yuan(amountFen) }),
    confirmLabel: t(action),
    danger: action !== 'approve',
    note: action === 'approve' ? 'optional' : 'required',
    run: (note) =>
      api.put('/api/admin/outside-payments/{outsidePaymentId}/decision', { params, body: { action, note } }),
  });
  await changed();
}

async function changed(): Promise<void> {
  if (staff.can('finance')) void refreshAlerts();
  await pages.reload();
}
</script>

<template>
  <PageHeader :title="t('title')" :subtitle="t('subtitle')">
    <el-button type="primary" :icon="Plus" @click="recording = true">{{ t('record') }}</el-button>
  </PageHeader>
  <div class="stack" :class="{ card: !pages.data?.items.length }">
    <AsyncState v-slot="{ data }" :load="pages" :empty="({ items }) => !items.length" :empty-text="t('none')">
      <article v-for="payment in data.items" :key="payment.id" class="card stack">
        <div class="row spread">
          <div class="row">
            <strong>{{ payment.payer }} · {{ yuan(payment.amountFen) }}</strong>
            <el-tag :type="tones[payment.status]" disable-transitions>{{ t(payment.status) }}</el-tag>
          </div>
          <div v-if="staff.can('finance')" class="row">
            <el-button
              v-for="action in actions[payment.status]"
              :key="action"
              :type="action === 'approve' ? 'primary' : 'default'"
              @click="decide(payment, action)"
            >
              {{ t(action) }}
            </el-button>
          </div>
        </div>
        <FigureList
          :figures="[
            [finance('show'), payment.showTitle && say(payment.showTitle)],
            [t('receivedOn'), formatDay(payment.receivedOn)],
            [t('reference'), payment.reference],
            [t('recordedBy'), payment.recordedBy],
            [t('decidedBy'), payment.decidedBy],
            [common('note'), payment.note],
          ]"
        />
      </article>
      <ErrorAlert :error="pages.more.error" />
      <el-button v-if="data.next" text :loading="pages.more.busy" @click="pages.more.run()">{{
        common('more')
      }}</el-button>
    </AsyncState>
  </div>
  <RecordDialog v-if="recording" v-model="recording" @done="changed" />
</template>
