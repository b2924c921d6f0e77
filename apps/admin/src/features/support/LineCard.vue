<script setup lang="ts">
import { documentNames } from '@frontrow/identity';
import { api, formatFen, formatPlace, say, type Schemas } from '@frontrow/web';
import { computed, ref } from 'vue';
import { confirmAction, useCommand } from '@/shared';
import CorrectDialog from './CorrectDialog.vue';
import { t, ticketText } from './messages';
import MoveDialog from './MoveDialog.vue';

/** `standing` is missing while the ticket service is away, and otherwise newer than `line`. */
const { order, line, standing } = defineProps<{
  order: Schemas['Order'];
  line: Schemas['OrderLine'];
  standing?: Schemas['LineStanding'];
  person?: Schemas['NewAttendee'];
  canHelp: boolean;
}>();
const emit = defineEmits<{ changed: [] }>();

const tones = { valid: 'success', inside: 'primary', exited: 'info', void: 'danger' } as const;
const now = computed(() => standing ?? line);
/** The ticket as it was when a dialog opened, so that a colleague's change meanwhile is not overwritten. */
const ticketId = ref('');
const [moving, correcting, reclaimed] = [ref(false), ref(false), ref(false)];

function begin(change: 'move' | 'correct'): void {
  ticketId.value = standing?.ticketId ?? '';
  (change === 'move' ? moving : correcting).value = true;
}

const resend = useCommand(
  (id: string) => api.post('/api/admin/tickets/{ticketId}/resend', { params: { path: { ticketId: id } } }),
  () => t('resent'),
);

async function reclaim(): Promise<void> {
  const params = { path: { orderId: order.id, lineId: line.id } };
  reclaimed.value = await confirmAction({
    title: t('misuse'),
    message: t('misuseMessage'),
    confirmLabel: t('voidAndRefund'),
    danger: true,
    note: 'required',
    run: (note) => api.post('/api/admin/orders/{orderId}/lines/{lineId}/reclaim', { params, body: { note } }),
  });
  emit('changed');
}
</script>

<template>
  <section class="card stack" :aria-label="formatPlace(now.place)">
    <div>
      <div class="row spread">
        <div class="row">
          <strong>{{ formatPlace(now.place) }}</strong>
          <el-tag v-if="standing?.status" :type="tones[standing.status]">{{ ticketText(standing.status) }}</el-tag>
          <el-tag v-if="standing?.transferred" type="warning">{{ t('transferred') }}</el-tag>
        </div>
        <span>{{ now.place.tierName }} · {{ formatFen(line.priceFen - line.discountFen) }}</span>
      </div>
      <p v-if="!now.attendee.maskedDocument" class="muted">{{ t('erased') }}</p>
      <p v-else>
        {{ person?.name ?? now.attendee.maskedName }}
        <span class="muted"> · {{ say(documentNames[now.attendee.documentType]) }}&nbsp;</span>
        {{ person?.documentNumber ?? now.attendee.maskedDocument }}
      </p>
    </div>
    <el-alert v-if="reclaimed" type="success" show-icon :closable="false" :title="t('reclaimed')">
      {{ t('reclaimedNext') }}
    </el-alert>
    <div v-if="canHelp && standing?.ticketId" class="row">
      <el-button v-if="standing.inWallet" :loading="resend.busy" @click="resend.run(standing.ticketId)">
        {{ t('resend') }}
      </el-button>
      <el-button v-else @click="$router.push({ path: '/print-tickets', query: { lineId: line.id } })">
        {{ t('linkOrPrint') }}
      </el-button>
      <template v-if="standing.status === 'valid'">
        <el-button @click="begin('move')">{{ t('move') }}</el-button>
        <el-button @click="begin('correct')">{{ t('correct') }}</el-button>
        <el-button type="danger" plain @click="reclaim">{{ t('misuse') }}</el-button>
      </template>
    </div>
    <MoveDialog
      v-if="moving"
      v-model="moving"
      :ticket-id="ticketId"
      :show-id="order.show.id"
      :from="now.place"
      @done="emit('changed')"
    />
    <CorrectDialog
      v-if="correcting"
      v-model="correcting"
      :ticket-id="ticketId"
      :before="person ?? { name: '', documentType: now.attendee.documentType, documentNumber: '' }"
      @done="emit('changed')"
    />
  </section>
</template>

<style scoped>
p {
  margin: 6px 0 0;
}
</style>
