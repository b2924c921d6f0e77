<script setup lang="ts" generic="Result">
import { useAction } from '@frontrow/web';
import { watch } from 'vue';
import ErrorAlert from './ErrorAlert.vue';
import { common } from './messages';

/**
 * The slot holds `el-form-item`s, which the browser checks (`required`, `maxlength`) before `submit` runs.
 * A refusal is shown and the dialog stays open. A second try after a lost reply reuses its idempotency key.
 */
const { submit, width = 560 } = defineProps<{
  title: string;
  submit: () => Promise<Result>;
  submitLabel?: string;
  cancelLabel?: string;
  danger?: boolean;
  disabled?: boolean;
  width?: number;
}>();
const emit = defineEmits<{ done: [result: Result] }>();
const open = defineModel<boolean>({ required: true });

const action = useAction(async () => {
  emit('done', await submit());
  open.value = false;
});
watch(open, () => (action.error = undefined));
</script>

<template>
  <el-dialog
    v-model="open"
    :title="title"
    :width="width"
    :close-on-click-modal="false"
    :close-on-press-escape="!action.busy"
    :show-close="!action.busy"
    append-to-body
    destroy-on-close
  >
    <el-form label-position="top" :disabled="action.busy" @submit.prevent="action.run()">
      <slot />
      <ErrorAlert :error="action.error" />
      <footer class="row">
        <el-button @click="open = false">{{ cancelLabel ?? common('cancel') }}</el-button>
        <el-button
          :type="danger ? 'danger' : 'primary'"
          native-type="submit"
          :loading="action.busy"
          :disabled="disabled"
        >
          {{ submitLabel ?? common('save') }}
        </el-button>
      </footer>
    </el-form>
  </el-dialog>
</template>

<style scoped>
footer {
  justify-content: flex-end;
  margin-top: 20px;
}
</style>
