<script setup lang="ts">
import { api, formatFen, useAction, type Schemas } from '@frontrow/web';
import { reactive, ref, watch } from 'vue';
import { ErrorNote } from '@/shared';
import { t } from './messages';

const { orderId, details } = defineProps<{ orderId: string; netFen: number; details?: Schemas['FapiaoDetails'] }>();
const emit = defineEmits<{ saved: [] }>();
const form = reactive({
  title: details?.title ?? '',
  taxNumber: details?.taxNumber ?? '',
  email: details?.email ?? '',
});
const fault = ref<string>();

const save = useAction(async () => {
  const taxNumber = form.taxNumber.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase() || null;
  if (taxNumber && !/^[0-9A-Z]{15,20}$/.test(taxNumber)) return (fault.value = t('badTaxNumber'));
  if (!/@[^.]+(\.[^.]+)+$/.test(form.email)) return (fault.value = t('badEmail'));
  await api.put('/api/orders/{orderId}/fapiao', { params: { path: { orderId } }, body: { ...form, taxNumber } });
  return emit('saved');
});
watch(form, () => (fault.value = undefined));
</script>

<template>
  <form class="card stack" @submit.prevent="save.run()">
    <p class="row">
      <span class="grow">{{ t('amount') }}</span><span class="price">{{ formatFen(netFen) }}</span>
    </p>
    <label class="field">{{ t('title') }}<input v-model.trim="form.title" maxlength="100" required /></label>
    <label class="field">
      {{ t('taxNumber') }}
      <input v-model="form.taxNumber" autocapitalize="characters" spellcheck="false" maxlength="30" />
    </label>
    <label class="field">
      {{ t('email') }}<input v-model.trim="form.email" type="email" autocomplete="email" maxlength="254" required />
    </label>
    <ErrorNote :error="save.error" :text="fault" />
    <van-button type="primary" native-type="submit" block :loading="save.busy">{{
      t(details ? 'save' : 'request')
    }}</van-button>
  </form>
</template>
