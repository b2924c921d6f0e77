<script setup lang="ts">
import { api, formatInstant, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { common, DateTimeInput, useCommand, useStaff } from '@/shared';
import { t } from './messages';

const { show, releaseAt } = defineProps<{ show: Schemas['ShowSetup']; releaseAt: string | null }>();
const emit = defineEmits<{ changed: [] }>();
const staff = useStaff();
const typed = ref(releaseAt);

const save = useCommand(
  async (time: string | null) => {
    const params = { path: { showId: show.id } };
    await api.put('/api/admin/shows/{showId}/second-release', { params, body: { releaseAt: time } });
    typed.value = time;
    emit('changed');
  },
  () => common('saved'),
);
</script>

<template>
  <section class="card stack">
    <h2>{{ t('returns') }}</h2>
    <p>{{ releaseAt ? t('toRelease', { time: formatInstant(releaseAt, show.timeZone) }) : t('toList') }}</p>
    <el-form v-if="staff.can('operator')" label-position="top" @submit.prevent="typed && save.run(typed)">
      <el-form-item :label="t('releaseAt')"><DateTimeInput v-model="typed" :time-zone="show.timeZone" /></el-form-item>
      <el-space wrap>
        <el-button type="primary" native-type="submit" :disabled="!typed" :loading="save.busy">
          {{ t(releaseAt ? 'move' : 'announce') }}
        </el-button>
        <el-button v-if="releaseAt" :disabled="save.busy" @click="save.run(null)">{{ t('callOff') }}</el-button>
      </el-space>
    </el-form>
  </section>
</template>

<style scoped>
h2,
p {
  margin: 0;
}

.el-form-item {
  max-width: 320px;
}
</style>
