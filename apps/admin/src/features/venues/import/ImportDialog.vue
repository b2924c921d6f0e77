<script setup lang="ts">
import { SeatCanvas } from '@frontrow/seat-canvas';
import type { Layout, PlanNoteCode } from '@frontrow/seat-map';
import { api, type Schemas } from '@frontrow/web';
import { ref, shallowRef, watch } from 'vue';
import { canvasLabels, FilePicker, FormDialog } from '@/shared';
import ColorKey from '../ColorKey.vue';
import { t } from '../messages';
import PlanChanges from '../PlanChanges.vue';
import { readLayout } from '../read-layout';
import { note } from './notes';

/** With `plan`, the file replaces that plan's layout. */
const { venueId, plan } = defineProps<{ venueId: string; plan?: Schemas['Plan'] }>();
const open = defineModel<boolean>({ required: true });
defineEmits<{ done: [plan: Schemas['Plan']] }>();

const preview = shallowRef<Omit<Schemas['PlanPreview'], 'layout'> & { file: File; layout: Layout; before?: Layout }>();
const name = ref('');
watch(open, (isOpen) => isOpen && (preview.value = undefined));

async function read(file: File): Promise<void> {
  preview.value = undefined;
  const [answer, before] = await Promise.all([
    api.post('/api/admin/plan-previews', { params: { query: { planId: plan?.id } }, body: file }),
    plan && readLayout(plan.layoutHash),
  ]);
  preview.value = { ...answer, file, before, layout: answer.layout as unknown as Layout };
  name.value = preview.value.layout.name || file.name.replace(/\.json$/i, '');
}

function save(): Promise<Schemas['Plan']> {
  const body = preview.value?.file;
  return plan
    ? api.put('/api/admin/plans/{planId}/import', {
        params: { path: { planId: plan.id }, query: { version: plan.version } },
        body,
      })
    : api.post('/api/admin/venues/{venueId}/plans/import', {
        params: { path: { venueId }, query: { name: name.value } },
        body,
      });
}
</script>

<template>
  <FormDialog
    v-model="open"
    :title="plan ? `${t('importAgain')} · ${plan.name}` : t('importPlan')"
    :width="760"
    :submit="save"
    :submit-label="t('import')"
    :disabled="!preview"
    @done="$emit('done', $event)"
  >
    <div class="stack">
      <FilePicker accept=".json,application/json" :hint="t('fileHint')" :upload="read" />
      <template v-if="preview">
        <div class="card flush map"><SeatCanvas :layout="preview.layout" :labels="canvasLabels()" /></div>
        <div class="row">
          <strong>{{ t('seatCount', { count: preview.seats }) }}</strong>
          <ColorKey :entries="preview.tiers" />
        </div>
        <el-alert
          v-for="{ code, count, example } in preview.notes"
          :key="code"
          type="warning"
          :closable="false"
          :title="note(code as PlanNoteCode)"
          :description="t('noteCount', { count, example })"
        />
        <PlanChanges v-if="preview.before" :before="preview.before" :after="preview.layout" />
        <el-form-item v-else :label="t('planName')">
          <el-input v-model="name" required pattern=".*\S.*" maxlength="200" />
        </el-form-item>
      </template>
    </div>
  </FormDialog>
</template>

<style scoped>
.map {
  height: 300px;
  overflow: hidden;
}
</style>
