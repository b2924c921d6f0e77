<script setup lang="ts">
import { formatFen, formatInstant, formatPlace, say, type Schemas } from '@frontrow/web';
import { verdictText } from '@frontrow/web/verdicts';
import { refundCause } from '../finance/alerts/refund-advice';
import { finance } from '../finance/messages';
import { t as noticeText } from '../notices/messages';
import { momentText, reasonText, t } from './messages';

type Moment = Schemas['Moment'];

const { order, moments } = defineProps<{ order: Schemas['Order']; moments: Moment[] }>();

const tones: Partial<Record<Moment['kind'], 'success' | 'warning' | 'danger'>> = {
  captured: 'success',
  issued: 'success',
  refunded: 'success',
  refund_delayed: 'danger',
  voided: 'danger',
  moved: 'warning',
  corrected: 'warning',
  transferred: 'warning',
};
/** Which words a moment's `code` is among. */
const codeTexts: Partial<Record<Moment['kind'], (code: never) => string>> = {
  payment_started: finance,
  captured: finance,
  refund_requested: reasonText,
  scanned: verdictText,
  told: noticeText,
};

/** Where the line sat just after this moment: the seat that its next move left, or else the seat that it has now. */
function placeAfter(index: number, lineId: string | undefined): Schemas['Place'] | undefined {
  const nextMove = moments.find((moment, at) => at > index && moment.lineId === lineId && moment.from);
  return nextMove?.from ?? order.lines.find(({ id }) => id === lineId)?.place;
}

function particulars({ kind, lineId, title, amountFen, code, detail, from }: Moment, index: number): string {
  const place = placeAfter(index, lineId);
  const places = [from, (from || order.lines.length > 1) && place].flatMap((each) => (each ? formatPlace(each) : []));
  const parts = [
    title && say(title),
    places.join(' → '),
    amountFen !== undefined && formatFen(amountFen),
    code && codeTexts[kind]?.(code as never),
    kind === 'refund_delayed' ? refundCause(detail) : detail,
  ];
  return parts.filter(Boolean).join(' · ');
}
</script>

<template>
  <section class="card stack" :aria-label="t('timeline')">
    <h2>{{ t('timeline') }}</h2>
    <el-timeline>
      <el-timeline-item v-for="(moment, index) in moments" :key="index" :type="tones[moment.kind]" hide-timestamp>
        <div class="row spread">
          <strong>{{ momentText(moment.kind) }}</strong>
          <time class="muted">{{ formatInstant(moment.at, order.show.timeZone, 'exact') }}</time>
        </div>
        <span class="muted">{{ particulars(moment, index) }}</span>
      </el-timeline-item>
    </el-timeline>
  </section>
</template>

<style scoped>
.el-timeline.el-timeline {
  margin: 0;
  padding: 0;
  overflow-wrap: anywhere;
}

time {
  font-size: 12px;
}
</style>
