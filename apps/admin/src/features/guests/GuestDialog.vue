<script setup lang="ts">
import { documentNames, documentTypes } from '@frontrow/identity';
import { api, say, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { common, FormDialog } from '@/shared';
import type { Allotment } from '../allotments/allotments';
import type { CompTerms } from './comp-terms';
import CompTermsFields from './CompTermsFields.vue';
import { t } from './messages';

const { showId, allotmentId } = defineProps<{ showId: string; allotments: Allotment[]; allotmentId: string }>();
const open = defineModel<boolean>({ required: true });

const terms = ref<CompTerms>({ allotmentId, source: 'comp' });
const guest = ref<Schemas['Guest']>({ name: '', documentType: 'resident_id', documentNumber: '' });

function submit(): Promise<Schemas['GuestCounts']> {
  const body = { ...terms.value, guest: guest.value };
  return api.post('/api/admin/shows/{showId}/comps', { params: { path: { showId } }, body });
}
</script>

<template>
  <FormDialog v-model="open" :title="t('add')" :submit="submit" :submit-label="t('issueOne')" :width="680">
    <CompTermsFields v-model="terms" :allotments="allotments" />
    <div class="fields">
      <el-form-item :label="t('name')"><el-input v-model="guest.name" required maxlength="100" /></el-form-item>
      <el-form-item :label="t('documentType')">
        <el-select v-model="guest.documentType">
          <el-option v-for="type in documentTypes" :key="type" :value="type" :label="say(documentNames[type])" />
        </el-select>
      </el-form-item>
      <el-form-item :label="t('documentNumber')"
        ><el-input v-model="guest.documentNumber" required maxlength="40"
      /></el-form-item>
    </div>
    <div class="fields">
      <el-form-item :label="t('phone')"
        ><el-input v-model="guest.phone" type="tel" maxlength="40" :required="!!terms.smsLanguage"
      /></el-form-item>
      <el-form-item :label="common('note')"><el-input v-model="guest.note" maxlength="200" /></el-form-item>
    </div>
    <div class="fields">
      <el-form-item v-for="label in ['section', 'seatRow', 'seat'] as const" :key="label" :label="t(label)">
        <el-input v-model="guest[label]" maxlength="200" />
      </el-form-item>
    </div>
    <p class="hint">{{ t('seatHint') }}</p>
  </FormDialog>
</template>
