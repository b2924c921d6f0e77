<script setup lang="ts">
import { api, formatFen, isRefusal, useAction, useLoad, type Schemas } from '@frontrow/web';
import { ref, watch } from 'vue';
import { useRouter } from 'vue-router';
import WechatButton from '@/features/wechat/WechatButton.vue';
import { AsyncState, ErrorNote, site } from '@/shared';
import QrCode from '@/shared/QrCode.vue';
import { browserKind } from './browser-kind';
import { t } from './messages';
import { payInWechat } from './wechat-bridge';

const { order } = defineProps<{ order: Schemas['Order'] }>();
const ICONS = { alipay: { name: 'alipay', color: '#3d9bff' }, wechat: { name: 'wechat-pay', color: '#1fce6d' } };
const router = useRouter();
const browser = browserKind();
const channel = ref<Schemas['PaymentChoice']['channel']>();
const qrText = ref<string>();
const declined = ref(false);

const channels = useLoad(async () => {
  const offered = await api.get('/api/payment-channels', { params: { query: { browser } } });
  channel.value = offered.channels[0];
  return offered.channels;
});

const pay = useAction(async () => {
  if (!channel.value) return;
  declined.value = false;
  const {
    action,
    url = '',
    bridgeParams,
  } = await api.post('/api/orders/{orderId}/payments', {
    params: { path: { orderId: order.id } },
    body: { channel: channel.value, browser },
  });
  if (action === 'redirect') location.assign(url);
  else if (action === 'qr') qrText.value = url;
  else if (await payInWechat(bridgeParams)) await router.replace(`/orders/${order.id}/result`);
  else declined.value = true;
});
watch(channel, () => ([qrText.value, pay.error] = [undefined, undefined]));
</script>

<template>
  <AsyncState
    v-slot="{ data }"
    :load="channels"
    :empty="(names) => names.length === 0"
    :empty-text="t('noChannel')"
    empty-icon="warning-o"
  >
    <section class="card stack">
      <h2 id="pay-with">{{ t('method') }}</h2>
      <div class="stack channels" role="radiogroup" aria-labelledby="pay-with">
        <label v-for="name in data" :key="name" class="row" :class="{ chosen: name === channel }">
          <van-icon v-bind="ICONS[name]" size="26" aria-hidden="true" />
          <span class="grow">{{ t(name) }}</span>
          <input v-model="channel" type="radio" name="channel" :value="name" :disabled="pay.busy" />
        </label>
      </div>
      <ErrorNote :error="pay.error" :text="declined ? t('declined') : undefined" />
      <WechatButton v-if="isRefusal(pay.error, 'WECHAT_NOT_BOUND')" :next="$route.fullPath" />
      <div v-if="qrText" class="stack scan">
        <QrCode :text="qrText" :label="t('scan')" />
        <h3>{{ t('scan') }} {{ formatFen(order.totalFen) }}</h3>
        <p class="muted">{{ t('scanNote') }}</p>
        <a v-if="site?.smsInboxUrl" :href="qrText" target="_blank" rel="noopener" class="link">{{
          t('demoCashier')
        }}</a>
      </div>
      <van-button v-else type="primary" block :loading="pay.busy" @click="pay.run()">{{
        t('pay', { price: formatFen(order.totalFen) })
      }}</van-button>
    </section>
  </AsyncState>
</template>

<style scoped>
.channels {
  gap: 8px;
}

label {
  padding: 12px 14px;
  border: 1px solid var(--line);
  border-radius: 12px;
  cursor: pointer;
}

.chosen {
  border-color: var(--accent);
  background: var(--raised);
}

.scan {
  gap: 8px;
  text-align: center;
}
</style>
