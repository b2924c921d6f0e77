<script setup lang="ts">
import { Download } from '@element-plus/icons-vue';
import { useCommand } from './use-command';

/** A link cannot carry the staff token, so `read` fetches the file: `api.get(path, { parseAs: 'blob' })`. */
const { read, fileName } = defineProps<{ read: () => Promise<Blob>; fileName: string }>();

const download = useCommand(async () => {
  const href = URL.createObjectURL(await read());
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
});
</script>

<template>
  <el-button :icon="Download" :loading="download.busy" @click="download.run()"><slot /></el-button>
</template>
