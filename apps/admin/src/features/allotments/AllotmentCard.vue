<script setup lang="ts">
import { api, formatInstant } from '@frontrow/web';
import { ref } from 'vue';
import { useCommand } from '@/shared';
import type { Show } from '../shows/show-tab';
import ColorKey from '../venues/ColorKey.vue';
import type { Allotment } from './allotments';
import { t } from './messages';
import ReleaseDialog from './ReleaseDialog.vue';

const { show, allotment } = defineProps<{
  show: Show;
  allotment: Allotment;
  name: string;
  color: string;
  selected: readonly number[];
}>();
const emit = defineEmits<{ changed: [] }>();

const isReleasing = ref(false);
const cancelWave = useCommand(async (releaseAt: string) => {
  const params = { path: { showId: show.id, allotmentId: allotment.id }, query: { releaseAt } };
  await api.delete('/api/admin/shows/{showId}/allotments/{allotmentId}/releases', { params });
  emit('changed');
});
</script>

<template>
  <section class="card stack" :aria-label="name">
    <div>
      <ColorKey class="name" :entries="[{ name, color }]" />
      <span class="muted">{{ t('counts', { blocked: allotment.blocked.length, issued: allotment.issued }) }}</span>
    </div>
    <div v-for="{ releaseAt, seats } in allotment.waves" :key="releaseAt" class="wave">
      {{ t('wave', { count: seats, time: formatInstant(releaseAt, show.timeZone, 'dayTime') }) }}
      <el-button link type="primary" :disabled="cancelWave.busy" @click="cancelWave.run(releaseAt)">{{
        t('cancelWave')
      }}</el-button>
    </div>
    <div v-if="allotment.blocked.length > 0" class="row">
      <el-button size="small" @click="$router.push(`/shows/${show.id}/guests?allotmentId=${allotment.id}`)">{{
        t('addGuests')
      }}</el-button>
      <el-button size="small" @click="isReleasing = true">{{ t('release') }}</el-button>
    </div>
    <ReleaseDialog
      v-if="isReleasing"
      v-model="isReleasing"
      :title="t('releaseTitle', { name })"
      :show="show"
      :allotment="allotment"
      :selected="selected"
      @done="emit('changed')"
    />
  </section>
</template>

<style scoped>
section.card {
  gap: 10px;
  padding: 14px 16px;
}

ul.name {
  font-size: 15px;
  font-weight: 600;
  overflow-wrap: anywhere;
}

.wave {
  display: flex;
  justify-content: space-between;
  gap: 8px;
  font-size: 13px;
}
</style>
