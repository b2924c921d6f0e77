<script setup lang="ts">
import { api, explain, useAction } from '@frontrow/web';
import { showToast } from 'vant';
import { confirmAction } from '@/shared';
import { t } from './messages';

const { holdId } = defineProps<{ holdId: string }>();
const emit = defineEmits<{ dropped: [] }>();

const drop = useAction(async () => {
  await api.delete('/api/holds/{holdId}', { params: { path: { holdId } } });
  emit('dropped');
});

async function ask(): Promise<void> {
  if (!(await confirmAction(t('dropQuestion'), t('drop')))) return;
  await drop.run();
  if (drop.error) showToast(explain(drop.error));
}
</script>

<template>
  <van-button :loading="drop.busy" @click="ask">{{ t('drop') }}</van-button>
</template>
