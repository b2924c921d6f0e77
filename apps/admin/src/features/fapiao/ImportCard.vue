<script setup lang="ts">
import { api, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { FilePicker } from '@/shared';
import { t } from './messages';

const MOST_FAULTS_SHOWN = 100;

const emit = defineEmits<{ imported: [] }>();
const result = ref<Schemas['FapiaoImport']>();

async function upload(file: File): Promise<void> {
  result.value = undefined;
  result.value = await api.put('/api/admin/fapiao/numbers', { body: file });
  emit('imported');
}
</script>

<template>
  <section class="card stack">
    <h2>{{ t('import') }}</h2>
    <FilePicker :upload="upload" accept=".xlsx,.csv" :hint="t('importHint')" />
    <el-alert
      v-if="result?.faults.length"
      type="error"
      show-icon
      :closable="false"
      :title="t('refused', { count: result.faults.length })"
    >
      <p v-for="{ row, code } in result.faults.slice(0, MOST_FAULTS_SHOWN)" :key="row">
        {{ t('row', { row }) }}{{ t(code) }}
      </p>
    </el-alert>
    <el-alert
      v-else-if="result"
      :type="result.toReverse > 0 ? 'warning' : 'success'"
      show-icon
      :closable="false"
      :title="t('imported', { recorded: result.recorded, toReverse: result.toReverse, skipped: result.skipped })"
    />
  </section>
</template>
