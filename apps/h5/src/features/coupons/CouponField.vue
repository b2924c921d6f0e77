<script setup lang="ts">
import { api, formatFen, useAction } from '@frontrow/web';
import { ref } from 'vue';
import { ErrorNote } from '@/shared';
import { t } from './messages';

export interface AppliedCoupon {
  code: string;
  discountFen: number;
}

const { showId, priceFen } = defineProps<{ showId: string; priceFen: number }>();
const applied = defineModel<AppliedCoupon>();
const code = ref('');

const apply = useAction(async () => {
  const body = { code: code.value.trim().toUpperCase(), showId, priceFen };
  applied.value = { code: body.code, ...(await api.post('/api/coupon-trials', { body })) };
});
</script>

<template>
  <section v-if="applied" class="card row" role="status">
    <span class="grow">{{ t('applied', { code: applied.code, amount: formatFen(applied.discountFen) }) }}</span>
    <van-button @click="applied = undefined">{{ t('remove') }}</van-button>
  </section>
  <form v-else class="card stack" @submit.prevent="apply.run()">
    <div class="row entry">
      <label class="field grow">
        {{ t('code') }}
        <input v-model="code" autocomplete="off" autocapitalize="characters" spellcheck="false" maxlength="64" />
      </label>
      <van-button native-type="submit" :disabled="!code.trim() || apply.busy">{{ t('apply') }}</van-button>
    </div>
    <ErrorNote :error="apply.error" />
  </form>
</template>

<style scoped>
.entry {
  align-items: end;
}
</style>
