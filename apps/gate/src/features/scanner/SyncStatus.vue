<script setup lang="ts">
import { formatInstant } from '@frontrow/web';
import { computed } from 'vue';
import type { StoredShow } from '../../offline/storage';
import { sync } from '../../offline/sync';
import { t } from './messages';

const { stored } = defineProps<{ stored: StoredShow }>();

const progress = computed(() => {
  if (!stored.complete) return t('downloading', { count: stored.downloaded });
  if (sync.online) return t('ready');
  return t('asOf', { time: formatInstant(stored.syncedAtMs, stored.show.timeZone, 'dayTime') });
});
</script>

<template>
  <p class="row muted" role="status">
    <b :class="{ online: sync.online }">● {{ t(sync.online ? 'online' : 'offline') }}</b>
    <span class="grow">{{ progress }}</span>
    <b v-if="sync.unsent">{{ t('unsent', { count: sync.unsent }) }}</b>
  </p>
</template>

<style scoped>
b {
  color: var(--warn);
  white-space: nowrap;
}

.online {
  color: var(--good);
}
</style>
