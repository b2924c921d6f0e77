<script setup lang="ts">
import { api, language, signedIn, useAction } from '@frontrow/web';
import { computed } from 'vue';

const other = computed(() => (language.value === 'zh' ? 'en' : 'zh'));

const change = useAction(async () => {
  // SMS and inbox messages follow the account's language.
  if (signedIn.value) await api.put('/api/account', { body: { language: language.value }, retry: false });
});

function toggle(): void {
  language.value = other.value;
  void change.run();
}
</script>

<template>
  <van-button size="small" round :lang="other" @click="toggle">{{ other === 'en' ? 'English' : '中文' }}</van-button>
</template>
