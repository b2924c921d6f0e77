<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue';
import { common } from './messages';

const { url } = defineProps<{ url: string; label: string }>();
const copied = ref(false);
const field = useTemplateRef('field');
watch(
  () => url,
  () => (copied.value = false),
);

/** The newer clipboard API is missing over plain http and refused in WeChat. */
function copy(): void {
  field.value?.select();
  copied.value = document.execCommand('copy');
}
</script>

<template>
  <label class="field">{{ label }}<input ref="field" readonly :value="url" /></label>
  <van-button type="primary" @click="copy">{{ common(copied ? 'copied' : 'copy') }}</van-button>
</template>
