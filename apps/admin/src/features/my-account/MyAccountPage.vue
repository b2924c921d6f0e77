<script setup lang="ts">
import { api, type Schemas } from '@frontrow/web';
import { ElMessage } from 'element-plus';
import { renderSVG } from 'uqr';
import { reactive, ref, shallowRef, watch } from 'vue';
import { common, FormDialog, grantName, PageHeader, useStaff } from '@/shared';
import { t } from './messages';

const staff = useStaff();
const [changing, switching, confirming] = [ref(false), ref(false), ref(false)];
const typed = reactive({ password: '', newPassword: '', code: '' });
const offer = shallowRef<Schemas['TotpSecret']>();
watch([changing, switching], () => Object.assign(typed, { password: '', newPassword: '', code: '' }));

async function changePassword(): Promise<void> {
  await api.put('/api/admin/me/password', { body: { password: typed.password, newPassword: typed.newPassword } });
  ElMessage.success(common('saved'));
}

async function switchTotp(): Promise<void> {
  const body = { password: typed.password };
  if (staff.me?.totpEnabled) await api.post('/api/admin/me/totp/remove', { body });
  else [offer.value, confirming.value] = [await api.post('/api/admin/me/totp', { body }), true];
}

const confirmTotp = (): Promise<unknown> => api.post('/api/admin/me/totp/confirm', { body: { code: typed.code } });
</script>

<template>
  <template v-if="staff.me">
    <PageHeader
      :title="staff.me.name"
      :subtitle="[staff.me.username, ...staff.me.roles.map((role) => grantName(role))].join(' · ')"
    />
    <div class="stack narrow">
      <section class="card row spread">
        <div>
          <h2>{{ t('password') }}</h2>
          <span class="muted">{{ t('passwordHint') }}</span>
        </div>
        <el-button @click="changing = true">{{ t('changePassword') }}</el-button>
      </section>
      <section class="card row spread">
        <div>
          <h2>
            {{ t('totp') }}
            <el-tag :type="staff.me.totpEnabled ? 'primary' : 'info'">{{
              t(staff.me.totpEnabled ? 'on' : 'off')
            }}</el-tag>
          </h2>
          <span class="muted">{{ t('totpHint') }}</span>
        </div>
        <el-button @click="switching = true">{{ t(staff.me.totpEnabled ? 'turnOff' : 'turnOn') }}</el-button>
      </section>
    </div>
  </template>

  <FormDialog v-model="changing" :title="t('changePassword')" :width="440" :submit="changePassword">
    <el-form-item :label="t('current')">
      <el-input v-model="typed.password" required type="password" autocomplete="current-password" />
    </el-form-item>
    <el-form-item :label="t('next')">
      <el-input
        v-model="typed.newPassword"
        required
        type="password"
        show-password
        minlength="10"
        maxlength="200"
        autocomplete="new-password"
      />
    </el-form-item>
  </FormDialog>
  <FormDialog
    v-model="switching"
    :title="t('totp')"
    :width="440"
    :submit="switchTotp"
    :submit-label="t('continue')"
    @done="staff.reload()"
  >
    <el-form-item :label="t('current')">
      <el-input v-model="typed.password" required type="password" autocomplete="current-password" />
    </el-form-item>
  </FormDialog>
  <FormDialog
    v-model="confirming"
    :title="t('totp')"
    :width="440"
    :submit="confirmTotp"
    :submit-label="t('turnOn')"
    @done="staff.reload()"
  >
    <figure v-if="offer">
      <figcaption>{{ t('scan') }}</figcaption>
      <img
        :src="`data:image/svg+xml,${encodeURIComponent(renderSVG(offer.uri, { border: 3 }))}`"
        :alt="t('qr')"
        width="220"
        height="220"
      />
      <code>{{ offer.secret.replace(/.{4}/g, '$& ') }}</code>
    </figure>
    <el-form-item :label="t('code')">
      <el-input v-model="typed.code" required inputmode="numeric" maxlength="12" autocomplete="one-time-code" />
    </el-form-item>
  </FormDialog>
</template>

<style scoped>
h2 {
  margin-bottom: 4px;
}

figure {
  display: grid;
  justify-items: center;
  margin: 0 0 16px;
}
</style>
