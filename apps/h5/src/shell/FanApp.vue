<script setup lang="ts">
import { language, locale, say } from '@frontrow/web';
import { Locale, showToast } from 'vant';
import english from 'vant/es/locale/lang/en-US';
import { watchEffect } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import ChallengeNote from '@/features/defence/ChallengeNote.vue';
import { refreshSite, site } from '@/shared';
import { t } from './messages';
import SiteFooter from './SiteFooter.vue';
import SiteHeader from './SiteHeader.vue';

const route = useRoute();
useRouter().onError(() => showToast(t('pageFailed')));
void refreshSite();

watchEffect(() => Locale.use(locale.value, language.value === 'en' ? english : undefined));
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
