<script setup lang="ts">
import { api, type Schemas } from '@frontrow/web';
import { reactive, watch } from 'vue';
import { FormDialog, GrantsInput, type Role } from '@/shared';
import { t } from './messages';
import PasswordItem from './PasswordItem.vue';

const { member } = defineProps<{ member?: Schemas['StaffMember'] }>();
const open = defineModel<boolean>({ required: true });
defineEmits<{ done: [] }>();

const offered: Role[] = ['operator', 'finance', 'support', 'gate', 'administrator'];
const blank = { name: '', username: '', password: '', roles: [] as Role[], disabled: false };
const form = reactive({ ...blank });
watch(open, (isOpen) => isOpen && Object.assign(form, blank, member));

function save(): Promise<unknown> {
  const { name, username, password, roles, disabled } = form;
  if (!member) return api.post('/api/admin/staff', { body: { name, username, password, roles } });
  return api.put('/api/admin/staff/{staffMemberId}', {
    params: { path: { staffMemberId: member.id } },
    body: { name, roles, disabled },
  });
}
</script>

<template>
  <FormDialog
    v-model="open"
    :title="member?.username ?? t('add')"
    :submit="save"
    :disabled="form.roles.length === 0"
    @done="$emit('done')"
  >
    <div class="fields">
      <el-form-item :label="t('name')"
        ><el-input v-model="form.name" required pattern=".*\S.*" maxlength="60"
      /></el-form-item>
      <el-form-item v-if="!member" :label="t('username')">
        <el-input
          v-model.trim="form.username"
          required
          pattern="[\w.@\-]{2,64}"
          autocomplete="off"
          autocapitalize="none"
        />
        <p class="hint">{{ t('usernameHint') }}</p>
      </el-form-item>
    </div>
    <PasswordItem v-if="!member" v-model="form.password" />
    <el-form-item :label="t('roles')"><GrantsInput v-model="form.roles" :offered="offered" /></el-form-item>
    <template v-if="member">
      <el-checkbox v-model="form.disabled">{{ t('disable') }}</el-checkbox>
      <p class="hint">{{ t('changeHint') }}</p>
    </template>
  </FormDialog>
</template>
