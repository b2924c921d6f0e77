<script setup lang="ts">
import { say } from '@frontrow/web';
import { showToast } from 'vant';
import { watchEffect } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import ChallengeNote from '@/features/defence/ChallengeNote.vue';
import { refreshSite, site } from '@/shared';
import { t } from './messages';
import { setUpVant } from './set-up-vant';
import SiteFooter from './SiteFooter.vue';
import SiteHeader from './SiteHeader.vue';

const route = useRoute();
setUpVant();
useRouter().onError(() => showToast(t('pageFailed')));
void refreshSite();

watchEffect(() => {
  document.title = [route.meta.title, site.value?.name].flatMap((words) => (words ? say(words) : [])).join(' · ');
});
</script>

<template>
  <RouterView v-if="route.meta.bare" :key="route.path" />
  <div v-else class="frame">
    <SiteHeader />
    <RouterView :key="route.path" />
    <SiteFooter v-if="route.meta.tab" />
  </div>
  <ChallengeNote />
</template>

<style scoped>
.frame {
  display: flex;
  flex-direction: column;
  min-height: 100vh;
  min-height: 100dvh;
}
</style>
