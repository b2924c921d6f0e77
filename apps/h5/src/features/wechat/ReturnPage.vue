<script setup lang="ts">
import { explain, useAction } from '@frontrow/web';
import { useRoute, useRouter } from 'vue-router';
import { AppPage, EmptyState } from '@/shared';
import { t } from './messages';
import { destination, returnFromWechat } from './oauth';
import WechatButton from './WechatButton.vue';

const [route, router] = [useRoute(), useRouter()];
const finish = useAction(async () => {
  await returnFromWechat(route.query);
  await router.replace(destination());
});
void finish.run();
</script>

<template>
  <AppPage>
    <EmptyState v-if="finish.error" role="alert" icon="warning-o" :text="explain(finish.error)">
      <WechatButton :next="destination()" />
      <van-button block replace :to="destination()">{{ t('skip') }}</van-button>
    </EmptyState>
    <EmptyState v-else role="status" icon="wechat" :text="t('wait')" />
  </AppPage>
</template>
