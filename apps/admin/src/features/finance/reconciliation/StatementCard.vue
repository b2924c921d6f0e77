<script setup lang="ts">
import { api, locale, type Schemas } from '@frontrow/web';
import { FilePicker } from '@/shared';
import FigureList from '../FigureList.vue';
import { formatTime, yuan } from '../format';
import { finance } from '../messages';
import { t } from './messages';
import { standingOf } from './standing';

type Statement = Schemas['StatementDay'];

const { channel, day } = defineProps<{ channel: Statement['channel']; day: string; statement?: Statement }>();
const emit = defineEmits<{ uploaded: [] }>();

async function upload(body: File): Promise<void> {
  await api.put('/api/admin/statements', { params: { query: { channel, day } }, body });
  emit('uploaded');
}

function countAndSum(count: number, fen: number): string {
  return t('countAndSum', { count: count.toLocaleString(locale.value), sum: yuan(fen) });
}
</script>

<template>
  <section class="card stack" :aria-label="finance(channel)">
    <div class="row spread">
      <strong>{{ finance(channel) }}</strong>
      <el-tag :type="standingOf(statement).tone" disable-transitions>{{ standingOf(statement).text }}</el-tag>
    </div>
    <div v-if="statement?.totals && statement.reconciledAt">
      <FigureList
        :figures="[
          [t('payments'), countAndSum(statement.totals.paymentCount, statement.totals.paymentFen)],
          [finance('refunds'), countAndSum(statement.totals.refundCount, statement.totals.refundFen)],
          [finance('fees'), yuan(statement.totals.feeFen)],
          [t('others'), statement.totals.otherCount.toLocaleString(locale)],
        ]"
      />
      <p class="hint">
        {{ t(statement.uploaded ? 'uploadedAt' : 'downloadedAt', { time: formatTime(statement.reconciledAt) }) }}
      </p>
    </div>
    <el-alert
      v-if="statement?.problem && statement.dueAt"
      type="warning"
      :closable="false"
      :title="t(statement.problem === 'NOT_READY' ? 'notReady' : 'downloadFailed')"
    >
      {{ t('nextTry', { time: formatTime(statement.dueAt) }) }}
      <p v-if="statement.problem !== 'NOT_READY'" class="hint">{{ t('problem', { problem: statement.problem }) }}</p>
    </el-alert>
    <FilePicker :upload="upload" :hint="t('uploadHint')" />
  </section>
</template>
