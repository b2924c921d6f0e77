<script setup lang="ts">
import { Loading, Upload } from '@element-plus/icons-vue';
import { useAction } from '@frontrow/web';
import { ref } from 'vue';
import ErrorAlert from './ErrorAlert.vue';
import { common } from './messages';

/** Calls `upload` with the chosen or dropped file, and shows its progress or refusal. */
const { upload } = defineProps<{ upload: (file: File) => Promise<unknown>; accept?: string; hint?: string }>();

const fileName = ref<string>();
const action = useAction(async (input: HTMLInputElement) => {
  const [file] = input.files ?? [];
  // So that choosing the same file again, once it is mended, is a change.
  input.value = '';
  if (!file) return;
  fileName.value = file.name;
  await upload(file);
});
</script>

<template>
  <div class="picker">
    <label>
      <el-icon :size="22" :class="{ 'is-loading': action.busy }"
        ><Loading v-if="action.busy" /><Upload v-else
      /></el-icon>
      <strong>{{ fileName ?? common('chooseFile') }}</strong>
      <span v-if="hint" class="hint">{{ hint }}</span>
      <input
        type="file"
        :accept="accept"
        :disabled="action.busy"
        @change="action.run($event.target as HTMLInputElement)"
      />
    </label>
    <ErrorAlert :error="action.error" />
  </div>
</template>

<style scoped>
.picker {
  width: 100%;
}

label {
  position: relative;
  display: grid;
  justify-items: center;
  gap: 2px;
  padding: 18px;
  border: 1px dashed var(--el-border-color);
  border-radius: 10px;
  background: var(--page);
  line-height: 1.5;
  text-align: center;
  overflow-wrap: anywhere;
}

label:hover,
label:focus-within {
  border-color: var(--el-color-primary);
}

.el-icon {
  color: var(--el-color-primary);
}

/* It covers the label, so that the browser itself takes dropped files. */
input {
  position: absolute;
  inset: 0;
  width: 100%;
  opacity: 0;
  cursor: pointer;
}
</style>
