<script setup lang="ts">
import { say, useLoad } from '@frontrow/web';
import { readShow } from '@/features/shows/read-show';
import { TimeLeft } from '@/shared';
import DropHoldButton from './DropHoldButton.vue';
import { t } from './messages';
import type { Hold } from './use-holds';

const { hold } = defineProps<{ hold: Hold }>();
defineEmits<{ ended: [] }>();
const show = useLoad(() => readShow(hold.showId));
</script>

<template>
  <section class="card notice">
    <div class="row what">
      <div class="grow">
        <strong>{{ hold.orderId ? t('unpaid') : t('held', { count: hold.seats.length }) }}</strong>
        <p v-if="show.data" class="muted">{{ say(show.data.title) }}</p>
      </div>
      <TimeLeft :until="hold.expiresAt" @over="$emit('ended')" />
    </div>
    <div class="row buttons">
      <van-button v-if="hold.orderId" type="primary" :to="`/orders/${hold.orderId}`">{{ t('pay') }}</van-button>
      <template v-else>
        <DropHoldButton :hold-id="hold.id" @dropped="$emit('ended')" />
        <van-button type="primary" :to="`/shows/${hold.showId}/checkout`">{{ t('resume') }}</van-button>
      </template>
    </div>
  </section>
</template>

<style scoped>
.notice {
  display: flex;
  flex-wrap: wrap;
  gap: 12px 24px;
  border-color: var(--warn);
}

.what {
  flex: 99 1 300px;
}

.buttons,
.buttons > * {
  flex: auto;
}
</style>
