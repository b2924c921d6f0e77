<script setup lang="ts">
import { ref, watch } from 'vue';
import { asking } from './confirm-action';
import FormDialog from './FormDialog.vue';
import { common } from './messages';

const open = ref(false);
const note = ref('');
let confirmed = false;

watch(asking, () => ([open.value, note.value, confirmed] = [true, '', false]));
// Answered only when closed, so that the caller may ask another question straight away.
watch(open, (isOpen) => isOpen || asking.value?.answer(confirmed));

async function submit(): Promise<void> {
  await asking.value?.run?.(note.value.trim());
  confirmed = true;
}
</script>

<template>
  <FormDialog
    v-if="asking"
    v-model="open"
    :title="asking.title"
    :submit="submit"
    :submit-label="asking.confirmLabel ?? common('confirm')"
    :cancel-label="common('notNow')"
    :danger="asking.danger"
    :width="460"
  >
    <p v-if="asking.message" class="message">{{ asking.message }}</p>
    <el-form-item v-if="asking.note" :label="common('note')">
      <el-input v-model="note" :required="asking.note === 'required'" pattern=".*\S.*" maxlength="200" />
    </el-form-item>
  </FormDialog>
</template>

<style scoped>
.message {
  margin: 0 0 16px;
}
</style>
