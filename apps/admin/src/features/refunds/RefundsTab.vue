<script setup lang="ts">
import { api, formatInstant, say } from '@frontrow/web';
import { ref } from 'vue';
import { confirmAction, useStaff } from '@/shared';
import type { Show } from '../shows/show-tab';
import LadderCard from './LadderCard.vue';
import { t } from './messages';
import PostponeDialog from './PostponeDialog.vue';
import ProgressCard from './ProgressCard.vue';

const { show } = defineProps<{ show: Show }>();
const emit = defineEmits<{ changed: [] }>();
const staff = useStaff();
const postponing = ref(false);

async function cancel(): Promise<void> {
  const cancelled = await confirmAction({
    title: `${t('cancelShow')} · ${say(show.title)}`,
    message: t('cancelHint'),
    confirmLabel: t('cancelAndRefund'),
    danger: true,
    run: () => api.post('/api/admin/shows/{showId}/cancel', { params: { path: { showId: show.id } } }),
  });
  if (cancelled) emit('changed');
}
</script>

<template>
  <div class="stack">
    <el-alert
      v-if="show.postponement && show.status === 'published'"
      show-icon
      :closable="false"
      :title="t('postponed', { time: formatInstant(show.postponement.freeRefundsUntil, show.timeZone) })"
    />
    <ProgressCard v-if="show.status !== 'draft'" :show-id="show.id" :cancelled="show.status === 'cancelled'" />
    <LadderCard v-if="show.status !== 'cancelled'" :key="show.version" :show="show" @changed="emit('changed')" />
    <section v-if="show.status === 'published' && staff.can('operator')" class="card stack">
      <h2>{{ t('upsets') }}</h2>
      <p class="hint">{{ t('postponeHint') }}</p>
      <div>
        <el-button @click="postponing = true">{{ t('postpone') }}</el-button>
      </div>
      <p class="hint">{{ t('cancelHint') }}</p>
      <div>
        <el-button type="danger" @click="cancel">{{ t('cancelShow') }}</el-button>
      </div>
    </section>
    <PostponeDialog v-if="postponing" v-model="postponing" :show="show" @done="emit('changed')" />
  </div>
</template>
