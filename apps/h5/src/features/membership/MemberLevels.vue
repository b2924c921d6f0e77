<script setup lang="ts">
import { api, useLoad } from '@frontrow/web';
import { computed } from 'vue';
import { AsyncState, StatusTag } from '@/shared';
import { t } from './messages';

const membership = useLoad(() => api.get('/api/account/membership'));
const reached = computed(() => membership.data?.steps.findIndex(({ level }) => level === membership.data?.level) ?? -1);
</script>

<template>
  <AsyncState v-slot="{ data }" :load="membership">
    <section class="card stack">
      <div class="stack tight">
        <h2 class="muted">{{ t('yourLevel') }}</h2>
        <p class="display level">{{ t(data.level ?? 'none') }}</p>
        <p class="muted">
          {{ t('attended', { count: data.showsAttended }) }}
          <template v-if="data.granted && data.granted === data.level"> · {{ t('granted') }}</template>
        </p>
      </div>
      <ol class="stack">
        <li v-for="({ level, shows }, index) in data.steps" :key="level" class="row">
          <van-icon name="medal" :class="level" aria-hidden="true" />
          <p class="grow">
            {{ t(level) }} <span class="muted">{{ t('needs', { count: shows }) }}</span>
          </p>
          <StatusTag v-if="index <= reached" tone="good">{{ t('reached') }}</StatusTag>
          <span v-else class="muted">{{ t('toGo', { count: shows - data.showsAttended }) }}</span>
        </li>
      </ol>
      <p class="muted">{{ t('how') }}</p>
    </section>
  </AsyncState>
</template>

<style scoped>
.level {
  font-size: 30px;
}

.van-icon {
  font-size: 24px;
}

.bronze {
  color: #d8925a;
}

.silver {
  color: #c9d1e0;
}

.gold {
  color: var(--warn);
}
</style>
