<script setup lang="ts">
import { Download } from '@element-plus/icons-vue';
import { api, isRefusal, language, locale, useAction, usePolling } from '@frontrow/web';
import { computed, ref } from 'vue';
import { DownloadButton, ErrorAlert } from '@/shared';
import { t } from './messages';
import { useExportJob, type Job } from './use-export-job';

type Choice = { format: 'xlsx' | 'csv'; language: 'zh' | 'en' };

/**
 * Starts an export, shows its progress and downloads it. `start` posts the choice, with what to include, to the
 * export's route. Under `name`, an export that has not been downloaded is found again after leaving the page.
 */
const { name, start } = defineProps<{ name: string; label?: string; start: (choice: Choice) => Promise<Job> }>();

const job = useExportJob(() => name);
const open = ref(false);
const format = ref<Choice['format']>('xlsx');
const isDownloaded = ref(false);
const isBusy = computed(() => job.value?.state === 'waiting' || job.value?.state === 'running');
const percentage = computed(() => {
  const { state, rowsDone = 0, rowCount } = job.value ?? {};
  return state === 'ready' ? 100 : Math.min(Math.floor((100 * rowsDone) / (rowCount || Infinity)), 99);
});

const begin = useAction(async () => {
  job.value = await start({ format: format.value, language: language.value });
  isDownloaded.value = false;
});

async function refresh(): Promise<void> {
  if (!job.value) return;
  const { app, id: exportId } = job.value;
  try {
    job.value = await api.get(`/api/admin/exports/${app}/{exportId}`, { params: { path: { exportId } }, retry: false });
  } catch (error) {
    if (isRefusal(error, 'NOT_FOUND')) job.value = undefined;
  }
}

async function read({ app, id: exportId }: Job): Promise<Blob> {
  const params = { path: { exportId } };
  const file = await api.get(`/api/admin/exports/${app}/{exportId}/file`, { params, parseAs: 'blob' });
  isDownloaded.value = true;
  return file;
}

function forgetIfDone(): void {
  if (isDownloaded.value || job.value?.state === 'failed') job.value = undefined;
}

void refresh();
usePolling(() => isBusy.value && refresh(), 700);
</script>

<template>
  <el-button :icon="Download" @click="open = true">
    {{ label ?? t('export') }}<template v-if="job && !isDownloaded"> · {{ percentage }}%</template>
  </el-button>
  <el-dialog v-model="open" :title="label ?? t('export')" :width="420" append-to-body @closed="forgetIfDone">
    <div v-if="!job" class="stack">
      <el-radio-group v-model="format">
        <el-radio value="xlsx">{{ t('xlsx') }}</el-radio>
        <el-radio value="csv">{{ t('csv') }}</el-radio>
      </el-radio-group>
      <ErrorAlert :error="begin.error" />
      <el-button type="primary" :loading="begin.busy" @click="begin.run()">{{ t('export') }}</el-button>
    </div>
    <div v-else class="stack">
      <strong v-if="job.fileName">{{ job.fileName }}</strong>
      <el-progress :percentage="percentage" :status="job.state === 'failed' ? 'exception' : undefined" />
      <span role="status">
        {{
          t(job.problem === 'TOO_MANY_ROWS' ? 'tooManyRows' : job.state, { rows: job.rowsDone.toLocaleString(locale) })
        }}
      </span>
      <span v-if="isBusy" class="hint">{{ t('carriesOn') }}</span>
      <div v-else class="row">
        <DownloadButton v-if="job.fileName" type="primary" :file-name="job.fileName" :read="() => read(job!)">
          {{ t('download') }}
        </DownloadButton>
        <el-button @click="job = undefined">{{ t('another') }}</el-button>
      </div>
    </div>
  </el-dialog>
</template>
