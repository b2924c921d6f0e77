<script setup lang="ts">
import { api, formatFen, formatInstant, say, useLoad } from '@frontrow/web';
import { useTemplateRef } from 'vue';
import { AsyncState, useStaff } from '@/shared';
import SaleDialog from '../sales/SaleDialog.vue';
import SaleFacts from '../sales/SaleFacts.vue';
import MatchesCard from './MatchesCard.vue';
import { t } from './messages';
import type { Show } from './show-tab';
import ShowChecklist from './ShowChecklist.vue';
import TierName from './TierName.vue';
import { useChecklist } from './use-checklist';

const { show } = defineProps<{ show: Show }>();
defineEmits<{ changed: [] }>();

const staff = useStaff();
const checklist = useChecklist(() => (show.status === 'draft' ? [show] : []));
const sale = useLoad(
  async () =>
    show.saleId ? api.get('/api/admin/sales/{saleId}', { params: { path: { saleId: show.saleId } } }) : null,
  () => show,
);
const saleDialog = useTemplateRef('saleDialog');

function priceOf(id: string): string {
  const price = show.prices.find(({ tierId }) => tierId === id);
  return price ? formatFen(price.priceFen) : t('noPrice');
}
</script>

<template>
  <div class="overview">
    <div class="stack">
      <section v-if="show.status === 'draft'" class="card">
        <h2>{{ t('checklist') }}</h2>
        <AsyncState v-slot="{ data }" :load="checklist"><ShowChecklist :checklist="data" /></AsyncState>
      </section>
      <MatchesCard :show="show" @changed="$emit('changed')" />
      <section class="card">
        <h2>{{ t('sale') }}</h2>
        <AsyncState v-slot="{ data }" :load="sale">
          <template v-if="data">
            <RouterLink :to="`/sales/${data.id}`">{{ say(data.name) }}</RouterLink>
            <SaleFacts :sale="data" />
          </template>
          <div v-else class="row spread">
            <span class="muted">{{ t('noSale') }}</span>
            <el-button v-if="staff.can('operator') && show.status !== 'cancelled'" @click="saleDialog?.open([show])">{{
              t('sellSelected')
            }}</el-button>
          </div>
        </AsyncState>
      </section>
    </div>
    <div class="stack">
      <section class="card">
        <img v-if="show.posterUrl" :src="show.posterUrl" :alt="t('poster')" />
        <dl>
          <dt>{{ t('tournament') }}</dt>
          <dd>{{ say(show.tournamentName) }}</dd>
          <dt>{{ t('doorsAt') }}</dt>
          <dd>{{ formatInstant(show.doorsAt, show.timeZone) }}</dd>
          <dt>{{ t('endsAt') }}</dt>
          <dd>{{ formatInstant(show.endsAt, show.timeZone) }}</dd>
          <dt>{{ t('admitBy') }}</dt>
          <dd>{{ t(show.admitBy) }}</dd>
        </dl>
        <p class="hint">{{ t('zone', { zone: show.timeZone }) }}</p>
      </section>
      <section class="card">
        <h2>{{ t('prices') }}</h2>
        <dl>
          <template v-for="tier in show.tiers" :key="tier.id">
            <dt><TierName :tier="tier" /></dt>
            <dd>{{ priceOf(tier.id) }}</dd>
          </template>
        </dl>
      </section>
    </div>
    <SaleDialog ref="saleDialog" @done="$emit('changed')" />
  </div>
</template>

<style scoped>
.overview {
  display: grid;
  align-items: start;
  gap: 16px;
}

@media (min-width: 1100px) {
  .overview {
    grid-template-columns: minmax(0, 1fr) 360px;
  }
}

.stack {
  min-width: 0;
}

img {
  width: 100%;
  max-height: 260px;
  margin-bottom: 12px;
  border-radius: 8px;
  object-fit: cover;
}

dl {
  display: grid;
  grid-template-columns: auto auto;
  gap: 8px 16px;
  margin: 0 0 8px;
}

dt {
  color: var(--muted);
}

dd {
  margin: 0;
  text-align: right;
}
</style>
