<script setup lang="ts">
import { Hide, Printer, View } from '@element-plus/icons-vue';
import { api, formatFen, formatInstant, say, useLoad, usePolling, type Schemas } from '@frontrow/web';
import { computed, ref, watch } from 'vue';
import { AsyncState, PageHeader, useCommand, useStaff } from '@/shared';
import RefundDialog from '../refunds/RefundDialog.vue';
import LineCard from './LineCard.vue';
import { t } from './messages';
import OrderTag from './OrderTag.vue';
import OrderTimeline from './OrderTimeline.vue';

const { orderId } = defineProps<{ orderId: string }>();
const staff = useStaff();
const canHelp = computed(() => staff.can('operator', 'support'));
const request = computed(() => ({ params: { path: { orderId } } }));
const story = useLoad(() => api.get('/api/admin/orders/{orderId}', request.value), request);
const buyer = useLoad(() => api.get('/api/admin/orders/{orderId}/buyer', request.value), request);
usePolling(story.reload, 4000);

const revealed = ref<Schemas['RevealedOrder']>();
watch(request, () => (revealed.value = undefined));
const reveal = useCommand(async () => {
  revealed.value = await api.post('/api/admin/orders/{orderId}/reveals', request.value);
});
const refunding = ref(false);
const hasTickets = computed(() => story.data?.standings.some(({ ticketId }) => ticketId));
const buyerText = computed(() => {
  if (!buyer.data) return buyer.error ? t('unknownNow') : '…';
  return revealed.value?.phone ?? buyer.data.maskedPhone ?? t(buyer.data.hasAccount ? 'wechatOnly' : 'noAccount');
});

function changed(): void {
  revealed.value = undefined;
  void story.reload();
}
</script>

<template>
  <PageHeader :title="story.data ? say(story.data.order.show.title) : t('order')" back="/orders">
    <template #status><OrderTag v-if="story.data" :order="story.data.order" /></template>
    <template v-if="story.data">
      <el-button v-if="revealed" :icon="Hide" @click="revealed = undefined">{{ t('hide') }}</el-button>
      <el-button v-else-if="canHelp" :icon="View" :loading="reveal.busy" @click="reveal.run()">
        {{ t('reveal') }}
      </el-button>
      <el-button
        v-if="canHelp && hasTickets"
        :icon="Printer"
        @click="$router.push({ path: '/print-tickets', query: { orderId } })"
      >
        {{ t('print') }}
      </el-button>
      <el-button v-if="['paid', 'issued'].includes(story.data.order.status)" @click="refunding = true">
        {{ t('refund') }}
      </el-button>
    </template>
  </PageHeader>
  <AsyncState v-slot="{ data: { order, standings, moments, away } }" :load="story">
    <div class="columns">
      <div class="stack">
        <el-alert v-for="app in away" :key="app" type="warning" show-icon :closable="false" :title="t(`${app}Away`)" />
        <el-alert v-if="revealed" type="info" show-icon :closable="false" :title="t('revealLogged')" />
        <dl class="card">
          <div>
            <dt>{{ t('number') }}</dt>
            <dd>{{ order.id }}</dd>
          </div>
          <div>
            <dt>{{ t('buyer') }}</dt>
            <dd>{{ buyerText }}</dd>
          </div>
          <div>
            <dt>{{ t('show') }}</dt>
            <dd>
              <RouterLink :to="`/shows/${order.show.id}`">
                {{ formatInstant(order.show.doorsAt, order.show.timeZone) }} · {{ say(order.show.venueName) }}
              </RouterLink>
            </dd>
          </div>
          <div>
            <dt>{{ t('total') }}</dt>
            <dd>{{ formatFen(order.totalFen) }}</dd>
          </div>
        </dl>
        <LineCard
          v-for="line in order.lines"
          :key="line.id"
          :order="order"
          :line="line"
          :standing="standings.find(({ lineId }) => lineId === line.id)"
          :person="revealed?.people.find(({ lineId }) => lineId === line.id)"
          :can-help="canHelp"
          @changed="changed"
        />
      </div>
      <OrderTimeline :order="order" :moments="moments" />
    </div>
  </AsyncState>
  <RefundDialog v-if="refunding" v-model="refunding" :order-id="orderId" @done="changed" />
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  gap: 16px;
  align-items: start;
}

dl {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(230px, 1fr));
  gap: 14px;
  margin: 0;
}

dt {
  color: var(--muted);
  font-size: 13px;
}

dd {
  margin: 0;
  overflow-wrap: anywhere;
}

@media (max-width: 1099px) {
  .columns {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
