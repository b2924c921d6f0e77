<script setup lang="ts">
import { api, type Schemas } from '@frontrow/web';
import { ElMessage } from 'element-plus';
import { reactive, watch } from 'vue';
import { common, FormDialog } from '@/shared';
import { t } from './messages';
import PasswordItem from './PasswordItem.vue';

const { member } = defineProps<{ member?: Schemas['StaffMember'] }>();
const open = defineModel<boolean>({ required: true });
defineEmits<{ done: [] }>();

const body = reactive({ password: '', removeTotp: false });
watch(open, () => Object.assign(body, { password: '', removeTotp: false }));

async function reset(): Promise<void> {
  await api.post('/api/admin/staff/{staffMemberId}/reset', {
    params: { path: { staffMemberId: member?.id ?? '' } },
    body,
  });
  ElMessage.success(common('saved'));
}
</script>

<template>
  <FormDialog
    v-model="open"
    :title="`${t('reset')} · ${member?.name}`"
    :width="460"
    :submit="reset"
    @done="$emit('done')"
  >
    <PasswordItem v-model="body.password" />
    <el-checkbox v-if="member?.totpEnabled" v-model="body.removeTotp">{{ t('removeTotp') }}</el-checkbox>
    <p class="hint">{{ t('resetHint') }}</p>
  </FormDialog>
</template>
