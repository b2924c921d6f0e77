<script setup lang="ts">
import { signedIn, useAction } from '@frontrow/web';
import { ErrorNote } from '@/shared';
import { t } from './messages';
import { inWechat, leaveForWechat } from './oauth';

/** Shows nothing outside WeChat. */
const { next } = defineProps<{ next: string }>();
const leave = useAction(() => leaveForWechat(next));
</script>

<template>
  <template v-if="inWechat">
    <van-button block icon="wechat" :loading="leave.busy" @click="leave.run()">{{
      t(signedIn ? 'bind' : 'signIn')
    }}</van-button>
    <ErrorNote :error="leave.error" />
  </template>
</template>
