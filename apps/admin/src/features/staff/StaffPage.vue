<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue';
import { api, formatInstant, usePages, type Schemas } from '@frontrow/web';
import { ref, shallowRef } from 'vue';
import { common, grantName, PagedTable, PageHeader, useStaff, type Role } from '@/shared';
import MemberDialog from './MemberDialog.vue';
import { t } from './messages';
import ResetDialog from './ResetDialog.vue';

type Member = Schemas['StaffMember'];

const staff = useStaff();
const members = usePages((after) => api.get('/api/admin/staff', { params: { query: { after } } }));
const chosen = shallowRef<Member>();
const [editing, resetting] = [ref(false), ref(false)];

function reload(): void {
  void Promise.all([members.reload(), staff.reload()]);
}
</script>

<template>
  <PageHeader :title="t('staff')" :subtitle="t('hint')">
    <el-button type="primary" :icon="Plus" @click="[chosen, editing] = [undefined, true]">{{ t('add') }}</el-button>
  </PageHeader>
  <PagedTable :pages="members">
    <el-table-column v-slot="{ row }" :label="t('name')" min-width="170">
      <div class="row">
        <strong>{{ row.name }}</strong>
        <el-tag v-if="row.disabled" type="danger" size="small">{{ t('disabled') }}</el-tag>
        <el-tag v-if="row.totpEnabled" size="small">{{ t('totp') }}</el-tag>
      </div>
      <span class="muted">{{ row.username }}</span>
    </el-table-column>
    <el-table-column
      :label="t('roles')"
      min-width="150"
      :formatter="({ roles }) => roles.map((role: Role) => grantName(role)).join(' · ')"
    />
    <el-table-column
      :label="t('signedInAt')"
      width="180"
      :formatter="({ signedInAt }) => (signedInAt ? formatInstant(signedInAt, undefined) : t('never'))"
    />
    <el-table-column v-slot="{ row }" width="140" align="right" fixed="right">
      <el-button link type="primary" @click="[chosen, editing] = [row as Member, true]">{{ common('edit') }}</el-button>
      <el-button link type="primary" @click="[chosen, resetting] = [row as Member, true]">{{ t('reset') }}</el-button>
    </el-table-column>
  </PagedTable>
  <MemberDialog v-model="editing" :member="chosen" @done="reload" />
  <ResetDialog v-model="resetting" :member="chosen" @done="reload" />
</template>
