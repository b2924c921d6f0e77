<script setup lang="ts">
import { MoreFilled } from '@element-plus/icons-vue';
import { api, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { confirmAction, useCommand, useStaff } from '@/shared';
import { t } from './messages';

const { showId, comp } = defineProps<{ showId: string; comp: Schemas['Comp'] }>();
const emit = defineEmits<{ shared: [isShared: boolean]; withdrawn: [] }>();

const staff = useStaff();
const link = ref<string>();
const ofTicket = { params: { path: { ticketId: comp.ticketId } } };
const ofLine = { params: { path: { showId, lineId: comp.lineId } } };

const share = useCommand(async () => {
  link.value = (await api.put('/api/admin/tickets/{ticketId}/share', ofTicket)).url;
  emit('shared', true);
});
const invite = useCommand(
  async (language: 'zh' | 'en') => {
    await api.post('/api/admin/shows/{showId}/comps/{lineId}/invitations', { ...ofLine, body: { language } });
    emit('shared', true);
  },
  () => t('sent'),
);
const revoke = useCommand(
  async () => {
    await api.delete('/api/admin/tickets/{ticketId}/share', ofTicket);
    emit('shared', false);
  },
  () => t('revoked'),
);

async function withdraw(): Promise<void> {
  const done = await confirmAction({
    title: t('withdraw'),
    message: t('withdrawMessage', { name: comp.attendee.maskedName }),
    danger: true,
    run: () => api.delete('/api/admin/shows/{showId}/comps/{lineId}', ofLine),
  });
  if (done) emit('withdrawn');
}
</script>

<template>
  <el-dropdown trigger="click" :persistent="false">
    <el-button text :icon="MoreFilled" :aria-label="t('actions')" />
    <template #dropdown>
      <el-dropdown-menu>
        <el-dropdown-item @click="share.run()">{{ t('copyLink') }}</el-dropdown-item>
        <template v-if="comp.maskedPhone">
          <el-dropdown-item @click="invite.run('zh')">{{ t('sendZh') }}</el-dropdown-item>
          <el-dropdown-item @click="invite.run('en')">{{ t('sendEn') }}</el-dropdown-item>
        </template>
        <el-dropdown-item v-if="comp.shared" @click="revoke.run()">{{ t('revoke') }}</el-dropdown-item>
        <el-dropdown-item @click="$router.push(`/print-tickets?lineId=${comp.lineId}`)">{{
          t('print')
        }}</el-dropdown-item>
        <el-dropdown-item v-if="staff.can('operator')" divided :disabled="comp.status !== 'valid'" @click="withdraw">{{
          t('withdraw')
        }}</el-dropdown-item>
      </el-dropdown-menu>
    </template>
  </el-dropdown>
  <el-dialog v-if="link" model-value :title="t('copyLink')" :width="560" append-to-body @close="link = undefined">
    <el-input
      :model-value="link"
      readonly
      :aria-label="t('copyLink')"
      @focus="($event.target as HTMLInputElement).select()"
    />
    <p class="hint">{{ t('linkAbout') }}</p>
  </el-dialog>
</template>
