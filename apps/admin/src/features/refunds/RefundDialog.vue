<script setup lang="ts">
import { api, formatFen, formatPlace, useLoad, type Schemas } from '@frontrow/web';
import { ElMessage } from 'element-plus';
import { computed, ref, watch } from 'vue';
import { AsyncState, FormDialog } from '@/shared';
import { t } from './messages';

/** Mount it with `v-if`, so that it reads the order afresh. `lineIds` are ticked at first. It emits `done`. */
const { orderId, lineIds = [] } = defineProps<{ orderId: string; lineIds?: string[] }>();
const open = defineModel<boolean>({ required: true });

const path = { orderId };
const ticked = ref(lineIds);
const note = ref('');
const feePercent = ref<number>();
const offer = useLoad(() =>
  api.get('/api/admin/orders/{orderId}/refund-offer', { params: { path, query: { feePercent: feePercent.value } } }),
);
watch(feePercent, offer.reload);

const live = computed(() => offer.data?.lines.filter(({ obstacle }) => !obstacle) ?? []);
const chosen = computed(() => live.value.filter(({ id }) => ticked.value.includes(id)));
const isPaid = computed(() => live.value.some(({ refundFen, feeFen }) => refundFen + feeFen > 0));
const isCurrent = computed(() => !offer.loading && !offer.error);
const sum = (part: 'feeFen' | 'refundFen'): string =>
  formatFen(chosen.value.reduce((fen, line) => fen + line[part], 0));

async function submit(): Promise<Schemas['Order']> {
  const body = { lineIds: chosen.value.map(({ id }) => id), feePercent: offer.data?.feePercent ?? 0, note: note.value };
  const order = await api.post('/api/admin/orders/{orderId}/refunds', { params: { path }, body });
  ElMessage.success(t('done'));
  return order;
}
</script>

<template>
  <FormDialog
    v-model="open"
    :title="t('refundTickets')"
    :submit="submit"
    :submit-label="t('refund')"
    :disabled="chosen.length === 0 || !isCurrent"
    danger
  >
    <AsyncState v-slot="{ data }" :load="offer">
      <el-checkbox
        v-if="live.length > 1"
        :model-value="chosen.length === live.length"
        :label="t('all')"
        @change="ticked = $event ? live.map(({ id }) => id) : []"
      />
      <el-checkbox-group v-model="ticked" class="lines" :aria-label="t('refundTickets')">
        <el-checkbox v-for="line in data.lines" :key="line.id" :value="line.id" :disabled="line.obstacle !== null">
          {{ formatPlace(line.place) }} · {{ line.attendee.maskedName }} ·
          {{ line.obstacle ? t('refunded') : formatFen(line.refundFen + line.feeFen) }}
        </el-checkbox>
      </el-checkbox-group>
      <el-form-item v-if="isPaid" :label="t('feePercent')">
        <el-input-number
          :model-value="feePercent ?? data.feePercent"
          :min="0"
          :max="100"
          :precision="0"
          @update:model-value="feePercent = $event ?? 0"
        />
      </el-form-item>
      <el-form-item :label="t('why')"><el-input v-model="note" required maxlength="500" /></el-form-item>
      <p v-if="chosen.length > 0" role="status">
        <strong>{{ isPaid ? t('outcome', { amount: sum('refundFen'), fee: sum('feeFen') }) : t('noMoney') }}</strong>
      </p>
    </AsyncState>
  </FormDialog>
</template>

<style scoped>
.lines {
  display: grid;
  max-height: 40vh;
  margin-bottom: 16px;
  overflow: auto;
}
</style>
