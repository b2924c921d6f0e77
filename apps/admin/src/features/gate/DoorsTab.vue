<script setup lang="ts">
import { api, useLoad, usePolling, type Schemas } from '@frontrow/web';
import { AsyncState } from '@/shared';
import { t } from './messages';
import ScanLog from './ScanLog.vue';

const { show } = defineProps<{ show: Schemas['ShowSetup'] }>();

const attendance = useLoad(
  () => api.get('/api/admin/shows/{showId}/attendance', { params: { path: { showId: show.id } } }),
  () => show.id,
);
usePolling(attendance.reload, 3000);

function figuresOf({
  tickets,
  inside,
  exited,
  conflicts,
}: Schemas['Attendance']): ['inside' | 'expected' | 'exited' | 'conflicts', number][] {
  return [
    ['inside', inside],
    ['expected', tickets - inside - exited],
    ['exited', exited],
    ['conflicts', conflicts],
  ];
}
</script>

<template>
  <div class="stack">
    <AsyncState v-slot="{ data }" :load="attendance">
      <div class="figures">
        <div
          v-for="[name, count] in figuresOf(data)"
          :key="name"
          class="card"
          :class="{ alarm: name === 'conflicts' && count > 0 }"
        >
          <el-statistic :title="t(name)" :value="count" />
        </div>
      </div>
      <section v-if="data.gates.length > 0" class="card">
        <h2>{{ t('byGate') }}</h2>
        <div class="gates">
          <template v-for="{ gate, inside } in data.gates" :key="gate ?? ''">
            <span>{{ gate ?? t('anyGate') }}</span>
            <el-progress
              :percentage="(100 * inside) / (data.inside || 1)"
              :stroke-width="12"
              :show-text="false"
              :aria-label="gate ?? t('anyGate')"
            />
            <b>{{ inside.toLocaleString() }}</b>
          </template>
        </div>
      </section>
    </AsyncState>
    <ScanLog :show="show" />
  </div>
</template>

<style scoped>
.figures {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
  gap: 16px;
}

.el-statistic {
  --el-statistic-content-font-size: 30px;
  --el-statistic-content-font-weight: 600;
}

.alarm .el-statistic {
  --el-statistic-content-color: var(--el-color-danger);
}

.gates {
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: 10px 16px;
}

b {
  text-align: right;
}
</style>
