<script setup lang="ts">
import { api, nowMs, useLoad, type Schemas } from '@frontrow/web';
import { computed, ref, shallowRef, useTemplateRef, watchEffect } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { AsyncState, ChoiceField, DownloadButton, FilePicker, PageHeader, useCommand, wholeList } from '@/shared';
import TournamentField from '../tournaments/TournamentField.vue';
import { t } from './messages';
import ScheduleErrors from './ScheduleErrors.vue';
import ScheduleTable from './ScheduleTable.vue';
import TemplateDialog from './TemplateDialog.vue';

const router = useRouter();
const tournamentId = ref(String(useRoute().query.tournamentId ?? ''));
const templateId = ref('');
const file = shallowRef<Blob>();
const templates = useLoad(() => api.get('/api/admin/show-templates', { params: { query: wholeList } }));
const templateDialog = useTemplateRef('templateDialog');
watchEffect(() => (templateId.value ||= templates.data?.items[0]?.id ?? ''));

const request = computed(
  () =>
    file.value && {
      params: { path: { tournamentId: tournamentId.value }, query: { templateId: templateId.value } },
      body: file.value,
    },
);
const preview = useLoad(
  async () => request.value && api.post('/api/admin/tournaments/{tournamentId}/schedule-preview', request.value),
  request,
);
const counts = computed(() => ({
  matches: preview.data?.matches.filter(({ outcome }) => outcome === 'new').length ?? 0,
  shows: preview.data?.shows.length ?? 0,
}));
const hasNews = computed(() => counts.value.matches + counts.value.shows > 0);

const importing = useCommand(
  async () => {
    if (request.value) await api.post('/api/admin/tournaments/{tournamentId}/schedule', request.value);
    await router.push('/shows?list=drafts');
  },
  () => t('imported'),
);

/** A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile. */
async function keep(chosen: File): Promise<void> {
  file.value = new Blob([await chosen.arrayBuffer()]);
}

async function chooseTemplate({ id }: Schemas['ShowTemplate']): Promise<void> {
  await templates.reload();
  templateId.value = id;
}

async function example(): Promise<Blob> {
  const { items } = await api.get('/api/admin/teams', { params: { query: { limit: 2 } } });
  const [a = 'NOVA', b = 'TIDE'] = items.map(({ shortName }) => shortName).filter((name) => /^\w+$/.test(name));
  const date = new Date(nowMs() + 7 * 86_400_000).toISOString().slice(0, 10);
  const row = (time: string, ...teams: string[]): string => [date, time, ...teams, t('exampleStage'), 'BO3'].join();
  const undecided = t('exampleUndecided');
  return new Blob([
    '\uFEFF',
    [t('exampleHeader'), row('17:00', a, b), row('19:00', undecided, undecided)].join('\r\n'),
  ]);
}
</script>

<template>
  <PageHeader :title="t('importTitle')" :subtitle="t('importAbout')" back="/shows">
    <DownloadButton :read="example" file-name="schedule.csv">{{ t('example') }}</DownloadButton>
  </PageHeader>
  <div class="stack">
    <el-form label-position="top" class="card" @submit.prevent>
      <div class="fields">
        <TournamentField v-model="tournamentId" />
        <ChoiceField
          v-model="templateId"
          :label="t('template')"
          :prompt="t('chooseTemplate')"
          :add-label="t('addTemplate')"
          :load="templates"
          :hint="t('templatesAbout')"
          @add="templateDialog?.open()"
        >
          <el-option v-for="{ id, name } in templates.data?.items" :key="id" :value="id" :label="name" />
        </ChoiceField>
      </div>
      <FilePicker v-if="tournamentId && templateId" :upload="keep" accept=".xlsx,.csv,.txt" :hint="t('fileHint')" />
    </el-form>
    <AsyncState v-if="file" :load="preview">
      <template v-if="preview.data">
        <ScheduleErrors
          v-if="preview.data.errors.length > 0"
          :errors="preview.data.errors"
          @team-added="preview.reload()"
        />
        <section v-else class="card stack">
          <div class="row spread">
            <div>
              <strong>{{ hasNews ? t('summary', counts) : t('nothingNew') }}</strong>
              <p class="hint">{{ t('zone', { zone: preview.data.timeZone }) }}</p>
            </div>
            <el-button v-if="hasNews" type="primary" :loading="importing.busy" @click="importing.run()">{{
              t('import')
            }}</el-button>
          </div>
          <ScheduleTable :report="preview.data" />
        </section>
      </template>
    </AsyncState>
  </div>
  <TemplateDialog ref="templateDialog" @done="chooseTemplate" />
</template>
