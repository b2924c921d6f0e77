<script setup lang="ts">
import { VideoPause, VideoPlay } from '@element-plus/icons-vue';
import { api } from '@frontrow/web';
import { confirmAction, useCommand } from '@/shared';
import { t } from './messages';
import type { Sale } from './sale-tab';

const { saleId } = defineProps<{ saleId: string; paused: boolean }>();
const emit = defineEmits<{ done: [sale: Sale] }>();

async function switchSale(action: 'pause' | 'resume'): Promise<void> {
  emit('done', await api.post(`/api/admin/sales/{saleId}/${action}`, { params: { path: { saleId } } }));
}

const resume = useCommand(
  () => switchSale('resume'),
  () => t('resumed'),
);

function pause(): Promise<boolean> {
  return confirmAction({
    title: t('pauseTitle'),
    message: t('pauseMessage'),
    confirmLabel: t('pause'),
    run: () => switchSale('pause'),
  });
}
</script>

<template>
  <el-button v-if="paused" type="primary" :icon="VideoPlay" :loading="resume.busy" @click="resume.run()">{{
    t('resume')
  }}</el-button>
  <el-button v-else :icon="VideoPause" @click="pause">{{ t('pause') }}</el-button>
</template>
