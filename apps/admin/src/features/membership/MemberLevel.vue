<script setup lang="ts">
import { api, useLoad } from '@frontrow/web';
import { AsyncState, common, useCommand, useStaff } from '@/shared';
import { levels, t } from './messages';

const { accountId } = defineProps<{ accountId: string }>();
const staff = useStaff();
const path = '/api/admin/accounts/{accountId}/membership';
const membership = useLoad(() => api.get(path, { params: { path: { accountId } } }));
const grant = useCommand(
  async (choice: unknown) => {
    const granted = levels.find((level) => level === choice) ?? null;
    membership.data = await api.put(path, { params: { path: { accountId } }, body: { granted } });
  },
  () => common('saved'),
);
</script>

<template>
  <AsyncState v-slot="{ data }" :load="membership">
    <span
      >{{ t('level', { level: t(data.level ?? 'none') }) }} · {{ t('attended', { count: data.showsAttended }) }}</span
    >
    <div class="row">
      <span class="muted">{{ t('granted') }}</span>
      <el-radio-group
        :model-value="data.granted ?? 'none'"
        :disabled="grant.busy || !staff.can('operator')"
        :aria-label="t('granted')"
        @update:model-value="grant.run($event)"
      >
        <el-radio-button v-for="level in ['none', ...levels] as const" :key="level" :value="level">{{
          t(level)
        }}</el-radio-button>
      </el-radio-group>
    </div>
  </AsyncState>
</template>
