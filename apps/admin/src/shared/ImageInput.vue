<script setup lang="ts">
import { api, defineMessages, defineRefusals } from '@frontrow/web';
import FilePicker from './FilePicker.vue';

/** The model is the address of the uploaded image, or null. */
defineProps<{ advice: string }>();
const url = defineModel<string | null>();

const t = defineMessages({
  remove: { zh: '移除图片', en: 'Remove image' },
  kinds: { zh: 'PNG、JPEG 或 WebP，不超过 5 MB。', en: 'PNG, JPEG or WebP, up to 5 MB.' },
});
defineRefusals({
  NOT_AN_IMAGE: {
    zh: '这不是 PNG、JPEG、WebP、GIF 或 AVIF 图片。',
    en: 'This is not a PNG, JPEG, WebP, GIF or AVIF image.',
  },
});

async function upload(file: File): Promise<void> {
  url.value = (await api.post('/api/admin/images', { body: file })).url;
}
</script>

<template>
  <div v-if="url" class="row">
    <img :src="url" alt="" />
    <el-button @click="url = null">{{ t('remove') }}</el-button>
  </div>
  <FilePicker v-else :upload="upload" accept="image/*" :hint="`${advice} ${t('kinds')}`" />
</template>

<style scoped>
img {
  max-width: 220px;
  height: 96px;
  border-radius: 8px;
  object-fit: contain;
}
</style>
