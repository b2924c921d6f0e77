<script setup lang="ts">
import { api, formatFen, usePages } from '@frontrow/web';
import { useNudges } from '@frontrow/web/live';
import { AppPage, AsyncState, common, MoreButton, ShowSummary } from '@/shared';
import { t } from './messages';
import OrderTag from './OrderTag.vue';

const orders = usePages((after) => api.get('/api/orders', { params: { query: { after } } }));
useNudges(['purchases'], orders.reload);
</script>

<template>
  <AppPage back="/me">
    <AsyncState :load="orders" :empty="({ items }) => items.length === 0" :empty-text="t('none')" empty-icon="orders-o">
      <template #empty
        ><van-button type="primary" to="/">{{ common('seeSchedule') }}</van-button></template
      >
      <template #default="{ data }">
        <RouterLink v-for="order in data.items" :key="order.id" :to="`/orders/${order.id}`" class="card stack">
          <ShowSummary :show="order.show" />
          <div class="row">
            <div class="grow"><OrderTag :order="order" /></div>
            <span class="muted">{{ common('tickets', { count: order.lines.length }) }}</span>
            <span class="price">{{ formatFen(order.totalFen) }}</span>
          </div>
        </RouterLink>
        <MoreButton :pages="orders" />
      </template>
    </AsyncState>
  </AppPage>
</template>
