<script setup lang="ts">
import { api, formatFen, formatInstant, formatPlace, isRefusal, useAction, useLoad } from '@frontrow/web';
import { showToast } from 'vant';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import { refreshWallet } from '@/features/wallet/wallet';
import { AppPage, AsyncState, confirmAction, ErrorNote, returnTo, ShowSummary } from '@/shared';
import FeeSteps from './FeeSteps.vue';
import { t } from './messages';

const { orderId } = defineProps<{ orderId: string }>();
const params = { path: { orderId } };
const router = useRouter();
const offer = useLoad(async () => {
  const [terms, { show }] = await Promise.all([
    api.get('/api/orders/{orderId}/refund-offer', { params }),
    api.get('/api/orders/{orderId}', { params }),
  ]);
  return { ...terms, show };
});
const ticked = ref<string[]>([]);
const chosen = computed(
  () => offer.data?.lines.filter(({ id, obstacle }) => !obstacle && ticked.value.includes(id)) ?? [],
);
const sum = (part: 'feeFen' | 'refundFen'): number => chosen.value.reduce((fen, line) => fen + line[part], 0);

const refund = useAction(async () => {
  const body = { lineIds: chosen.value.map(({ id }) => id), feeFen: sum('feeFen') };
  const facts = { count: body.lineIds.length, fee: formatFen(body.feeFen), amount: formatFen(sum('refundFen')) };
  if (!(await confirmAction(t(body.feeFen > 0 ? 'question' : 'questionNoFee', facts), t('confirm')))) return;
  await api.post('/api/orders/{orderId}/refunds', { params, body }).catch(async (error: unknown) => {
    if (!isRefusal(error, 'TICKET_USED')) await offer.reload();
    throw error;
  });
  void refreshWallet();
  showToast(t('done', facts));
  await returnTo(router, `/orders/${orderId}`);
});
</script>

<template>
  <AppPage :back="`/orders/${orderId}`">
    <AsyncState :load="offer" :empty="({ deadlines }) => deadlines.length === 0" :empty-text="t('closed')">
      <template #default="{ data }">
        <ShowSummary class="card" :show="data.show" />
        <section class="card stack">
          <h2>{{ t('choose') }}</h2>
          <label v-for="line in data.lines" :key="line.id" class="row" :class="{ barred: line.obstacle }">
            <input v-model="ticked" type="checkbox" :value="line.id" :disabled="line.obstacle !== null" />
            <span class="grow">
              <strong>{{ formatPlace(line.place) }}</strong>
              <span class="muted note"
                >{{ line.attendee.maskedName }}{{ line.obstacle && ` · ${t(line.obstacle)}` }}</span
              >
            </span>
            {{ formatFen(line.refundFen + line.feeFen) }}
          </label>
        </section>
        <FeeSteps
          :steps="
            data.deadlines.map(({ until, feePercent }) => ({
              when: t('until', { time: formatInstant(until, data.show.timeZone) }),
              feePercent,
            }))
          "
          :once-per-attendee="data.oncePerAttendee"
        />
      </template>
      <template #empty>
        <van-button :to="`/orders/${orderId}`" replace>{{ t('toOrder') }}</van-button>
      </template>
    </AsyncState>
    <template v-if="offer.data?.deadlines.length" #bar>
      <ErrorNote :error="refund.error" />
      <p v-if="sum('feeFen') > 0" class="muted">
        {{ t('paid') }} {{ formatFen(sum('refundFen') + sum('feeFen')) }} −
        {{ t('fee', { percent: offer.data.feePercent }) }} {{ formatFen(sum('feeFen')) }}
      </p>
      <div class="row">
        <p class="grow">
          <span class="muted">{{ t('back') }}</span> <span class="price">{{ formatFen(sum('refundFen')) }}</span>
        </p>
        <van-button type="primary" :disabled="chosen.length === 0 || refund.busy" @click="refund.run()">{{
          t('refund')
        }}</van-button>
      </div>
    </template>
  </AppPage>
</template>

<style scoped>
input {
  flex: none;
  width: 24px;
  height: 24px;
  accent-color: var(--accent);
}

.barred {
  color: var(--muted);
}

.barred input {
  visibility: hidden;
}

.note {
  display: block;
}
</style>
