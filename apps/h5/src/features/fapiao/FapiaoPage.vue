<script setup lang="ts">
import { api, formatFen, useLoad } from '@frontrow/web';
import { computed, ref } from 'vue';
import { AppPage, AsyncState, StatusTag } from '@/shared';
import FapiaoForm from './FapiaoForm.vue';
import { t } from './messages';

const TONES = {
  requested: 'warn',
  issued: 'good',
  to_reverse: 'muted',
  reversed: 'muted',
  withdrawn: 'muted',
} as const;

const { orderId } = defineProps<{ orderId: string }>();
const fapiao = useLoad(() => api.get('/api/orders/{orderId}/fapiao', { params: { path: { orderId } } }));
const standing = computed(() => fapiao.data?.items.find(({ status }) => status === 'requested' || status === 'issued'));
const correcting = ref(false);

async function saved(): Promise<void> {
  await fapiao.reload();
  correcting.value = false;
}
</script>

<template>
  <AppPage :back="`/orders/${orderId}`">
    <AsyncState
      v-slot="{ data }"
      :load="fapiao"
      :empty="({ netFen, items }) => netFen === 0 && items.length === 0"
      :empty-text="t('nothingLeft')"
    >
      <FapiaoForm
        v-if="data.netFen > 0 && (!standing || correcting)"
        :order-id="orderId"
        :net-fen="data.netFen"
        :details="standing?.details"
        @saved="saved"
      />
      <section
        v-for="{ id, status, amountFen, number, details } in correcting ? [] : data.items"
        :key="id"
        class="card stack"
      >
        <div class="row">
          <span class="price grow">{{ formatFen(amountFen) }}</span>
          <StatusTag :tone="TONES[status]">{{ t(status) }}</StatusTag>
        </div>
        <div class="details">
          <strong>{{ details.title }}</strong>
          <p class="muted">{{ details.taxNumber }}</p>
          <p class="muted">{{ details.email }}</p>
        </div>
        <p v-if="number">{{ t('number', { number }) }}</p>
        <van-button v-if="status === 'requested'" @click="correcting = true">{{ t('correct') }}</van-button>
      </section>
      <p class="muted">{{ t('note') }}</p>
    </AsyncState>
  </AppPage>
</template>

<style scoped>
.details {
  overflow-wrap: anywhere;
}
</style>
