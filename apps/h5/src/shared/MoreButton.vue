<script setup lang="ts">
import type { usePages } from '@frontrow/web';
import ErrorNote from './ErrorNote.vue';
import { common } from './messages';

defineProps<{ pages: ReturnType<typeof usePages<unknown>> }>();
</script>

<template>
  <ErrorNote :error="pages.more.error" />
  <van-button v-if="pages.data?.next" block :loading="pages.more.busy" @click="pages.more.run()">
    {{ common('more') }}
  </van-button>
</template>
