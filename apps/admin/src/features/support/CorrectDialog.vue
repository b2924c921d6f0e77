<script setup lang="ts">
import { CONSENT_VERSION, documentNames, documentTypes } from '@frontrow/identity';
import { api, say, type Schemas } from '@frontrow/web';
import { ElMessage } from 'element-plus';
import { ref } from 'vue';
import { FormDialog } from '@/shared';
import { t } from './messages';

const { ticketId, before } = defineProps<{ ticketId: string; before: Schemas['NewAttendee'] }>();
const open = defineModel<boolean>({ required: true });

const person = ref({ name: before.name, documentType: before.documentType, documentNumber: before.documentNumber });
const agreed = ref(false);

async function submit(): Promise<void> {
  const body = { ...person.value, consentVersion: CONSENT_VERSION };
  await api.post('/api/admin/tickets/{ticketId}/correction', { params: { path: { ticketId } }, body });
  ElMessage.success(t('correctDone'));
}
</script>

<template>
  <FormDialog v-model="open" :title="t('correct')" :submit="submit" :disabled="!agreed">
    <p class="muted">{{ t('correctHint') }}</p>
    <el-form-item :label="t('name')">
      <el-input v-model="person.name" required maxlength="100" autocomplete="off" />
    </el-form-item>
    <div class="fields">
      <el-form-item :label="t('documentType')">
        <el-select v-model="person.documentType">
          <el-option v-for="type in documentTypes" :key="type" :value="type" :label="say(documentNames[type])" />
        </el-select>
      </el-form-item>
      <el-form-item :label="t('documentNumber')">
        <el-input v-model="person.documentNumber" required maxlength="40" autocomplete="off" />
      </el-form-item>
    </div>
    <el-checkbox v-model="agreed">{{ t('agreed') }}</el-checkbox>
  </FormDialog>
</template>
