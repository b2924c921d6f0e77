<script setup lang="ts">
import { Download } from '@element-plus/icons-vue';
import { saveFile } from '@frontrow/web';
import { useCommand } from './use-command';

/** A link cannot carry the staff token, so `read` fetches the file: `api.get(path, { parseAs: 'blob' })`. */
const { read, fileName } = defineProps<{ read: () => Promise<Blob>; fileName: string }>();

const download = useCommand(async () => saveFile(await read(), fileName));
</script>

<template>
  <el-button :icon="Download" :loading="download.busy" @click="download.run()"><slot /></el-button>
</template>
