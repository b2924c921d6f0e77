<script setup lang="ts">
import { language, say } from '@frontrow/web';
import en from 'element-plus/es/locale/lang/en';
import zh from 'element-plus/es/locale/lang/zh-cn';
import { watchEffect } from 'vue';
import { useRoute } from 'vue-router';
import FinanceBanner from '@/features/finance/alerts/FinanceBanner.vue';
import { LoadError, useStaff } from '@/shared';
import ConfirmDialog from '@/shared/ConfirmDialog.vue';
import ConsoleFrame from './ConsoleFrame.vue';
import { t } from './messages';

const route = useRoute();
const staff = useStaff();
const startAgain = (): void => location.reload();

watchEffect(() => (document.title = `${route.meta.title ? say(route.meta.title) : t('console')} · Frontrow`));
</script>

<template>
  <el-config-provider :locale="{ zh, en }[language]">
    <RouterView v-if="route.path === '/sign-in'" />
    <ConsoleFrame v-else-if="staff.me">
      <FinanceBanner v-if="staff.can('finance')" />
      <RouterView />
      <ConfirmDialog />
    </ConsoleFrame>
    <LoadError v-else-if="staff.error" :error="staff.error" @retry="startAgain" />
  </el-config-provider>
</template>
