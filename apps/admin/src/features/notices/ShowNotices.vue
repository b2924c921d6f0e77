<script setup lang="ts">
import { api, useLoad, usePolling } from '@frontrow/web';
import { ref } from 'vue';
import type { Show } from '@/features/shows/show-tab';
import { AsyncState, EmptyState, FormDialog, useStaff } from '@/shared';
import BroadcastCard from './BroadcastCard.vue';
import { t } from './messages';

const { show } = defineProps<{ show: Show }>();
const staff = useStaff();
const path = { showId: show.id };
const audience = useLoad(() => api.get('/api/admin/shows/{showId}/audience', { params: { path } }));
const broadcasts = useLoad(() => api.get('/api/admin/shows/{showId}/broadcasts', { params: { path } }));
usePolling(audience.reload, 15_000);
usePolling(broadcasts.reload, () =>
  broadcasts.data?.items.some((each) => !each.complete || each.dispatches.waiting) ? 2000 : 5000,
);

const writing = ref(false);
const message = ref({ zh: '', en: '' });

async function send(): Promise<void> {
  await api.post('/api/admin/shows/{showId}/broadcasts', { params: { path }, body: message.value });
  message.value = { zh: '', en: '' };
  await broadcasts.reload();
}
</script>

<template>
  <div class="stack">
    <AsyncState v-slot="{ data }" :load="audience">
      <section class="card row spread">
        <div class="row figures">
          <el-statistic :title="t('holders')" :value="data.holders" />
          <el-statistic :title="t('demand')" :value="data.reminders" />
        </div>
        <el-button v-if="staff.can('operator')" type="primary" :disabled="data.holders === 0" @click="writing = true">
          {{ t('write') }}
        </el-button>
      </section>
      <FormDialog v-model="writing" :title="t('write')" :submit="send" :submit-label="t('send')">
        <el-form-item :label="t('inChinese')">
          <el-input v-model="message.zh" type="textarea" :rows="4" maxlength="2000" required />
        </el-form-item>
        <el-form-item :label="t('inEnglish')">
          <el-input v-model="message.en" type="textarea" :rows="4" maxlength="2000" />
        </el-form-item>
        <p class="hint">{{ t('writeHint', { count: data.holders }) }}</p>
      </FormDialog>
    </AsyncState>
    <AsyncState v-slot="{ data }" :load="broadcasts">
      <BroadcastCard v-for="broadcast in data.items" :key="broadcast.id" :broadcast="broadcast" />
      <div v-if="data.items.length === 0" class="card"><EmptyState :text="t('noBroadcasts')" /></div>
    </AsyncState>
  </div>
</template>

<style scoped>
.figures {
  gap: 40px;
}
</style>
