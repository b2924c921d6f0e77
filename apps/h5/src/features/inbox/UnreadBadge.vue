<script setup lang="ts">
import { signedIn, usePolling } from '@frontrow/web';
import { useNudges } from '@frontrow/web/live';
import { watch } from 'vue';
import { useRoute } from 'vue-router';
import { t } from './messages';
import { countUnread, unread } from './unread';

const route = useRoute();
// Only where the tab bar is on show, so that a crowd choosing seats asks nothing.
const refresh = (): unknown => route.meta.tab && countUnread();
watch([signedIn, () => route.path], refresh, { immediate: true });
usePolling(refresh, 60_000);
useNudges(['inbox'], refresh, () => !!route.meta.tab);
</script>

<template>
  <span v-if="signedIn && unread > 0" class="badge" role="img" :aria-label="t('unread', { count: unread })">
    {{ unread > 99 ? '99+' : unread }}
  </span>
</template>

<style scoped>
.badge {
  display: inline-block;
  min-width: 16px;
  padding: 0 4px;
  border-radius: 8px;
  background: var(--bad);
  color: var(--page);
  font: 700 11px/16px var(--body-font);
  text-align: center;
}
</style>
