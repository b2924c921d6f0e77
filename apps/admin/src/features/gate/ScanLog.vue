<script setup lang="ts">
import { api, formatInstant, formatPlace, usePages, usePolling, type Schemas } from '@frontrow/web';
import { verdictText } from '@frontrow/web/verdicts';
import { ref } from 'vue';
import { confirmAction, PagedTable, useStaff } from '@/shared';
import { methodText, t } from './messages';

type Scan = Schemas['LoggedScan'];

const PAGE_SIZE = 50;
const tones: Partial<Record<Scan['outcome'], 'success' | 'info'>> = {
  admitted: 'success',
  exited: 'info',
  undone: 'info',
};
const rulings = {
  undo: '/api/admin/tickets/{ticketId}/undo-passage',
  override: '/api/admin/tickets/{ticketId}/override-entry',
} as const;

const { show } = defineProps<{ show: Schemas['ShowSetup'] }>();
const staff = useStaff();
const conflictsOnly = ref(false);

const scans = usePages(
  (after) => {
    const query = { after, limit: PAGE_SIZE, conflictsOnly: conflictsOnly.value };
    return api.get('/api/admin/shows/{showId}/scans', { params: { path: { showId: show.id }, query } });
  },
  () => [show.id, conflictsOnly.value].join(),
);
// It stands still for someone who is reading further back.
usePolling(() => (scans.data?.items.length ?? 0) > PAGE_SIZE || scans.reload(), 5000);

const timeOf = (at: string): string => formatInstant(at, show.timeZone, { timeStyle: 'medium', hourCycle: 'h23' });

function noteOn({ conflict, earlier, reason }: Scan): string | null {
  if (!conflict) return reason;
  return t(conflict, { time: earlier ? timeOf(earlier.at) : '', gate: earlier?.gate ?? t('anyGate') });
}

function rulingFor({ ticketId, outcome, latest }: Scan): keyof typeof rulings | undefined {
  if (!ticketId || !staff.can('operator')) return undefined;
  if (latest) return 'undo';
  return tones[outcome] || ['void', 'no_reentry'].includes(outcome) ? undefined : 'override';
}

async function rule(scan: Scan): Promise<void> {
  const { ticketId, gate, place } = scan;
  const ruling = rulingFor(scan);
  if (!ruling || !ticketId || !place) return;
  await confirmAction({
    title: `${t(ruling)} · ${formatPlace(place)}`,
    message: t(`${ruling}Message`),
    note: 'required',
    run: (reason) =>
      api.post(rulings[ruling], { params: { path: { ticketId } }, body: { reason, gate: gate ?? undefined } }),
  });
  await scans.reload();
}
</script>

<template>
  <div class="row spread">
    <el-radio-group v-model="conflictsOnly">
      <el-radio-button :value="false">{{ t('allScans') }}</el-radio-button>
      <el-radio-button :value="true">{{ t('conflicts') }}</el-radio-button>
    </el-radio-group>
    <el-button tag="a" :href="`/gate/shows/${show.id}`" target="_blank">{{ t('openScanner') }}</el-button>
  </div>
  <PagedTable :pages="scans" :empty-text="t(conflictsOnly ? 'noConflicts' : 'noScans')" row-key="cursor">
    <el-table-column :label="t('time')" width="92" :formatter="({ at }: Scan) => timeOf(at)" />
    <el-table-column v-slot="{ row }" :label="t('outcome')" min-width="170">
      <template v-if="row.outcome">
        <el-tag :type="(!row.conflict && tones[(row as Scan).outcome]) || 'danger'" disable-transitions>{{
          verdictText(row.outcome)
        }}</el-tag>
        <p class="hint">{{ noteOn(row as Scan) }}</p>
      </template>
    </el-table-column>
    <el-table-column v-slot="{ row }" :label="t('ticket')" min-width="170">
      {{ row.place ? formatPlace(row.place) : '–' }}
      <p class="hint">{{ row.maskedName }}</p>
    </el-table-column>
    <el-table-column v-slot="{ row }" :label="t('where')" min-width="150">
      {{ row.gate ?? t('anyGate') }}
      <p class="hint">{{ [row.scanner, row.offline && t('offline')].filter(Boolean).join(' · ') }}</p>
    </el-table-column>
    <el-table-column :label="t('method')" min-width="110" :formatter="({ method }: Scan) => methodText(method)" />
    <el-table-column v-slot="{ row }" width="130" align="right">
      <el-button v-if="rulingFor(row as Scan)" link type="primary" @click="rule(row as Scan)">{{
        t(row.latest ? 'undo' : 'override')
      }}</el-button>
    </el-table-column>
  </PagedTable>
</template>
