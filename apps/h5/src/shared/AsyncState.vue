<script setup lang="ts" generic="Data">
import { explain, isRefusal, type Load } from '@frontrow/web';
import EmptyState from './EmptyState.vue';
import { common } from './messages';

/** Shows its slot once `load` has data. The `empty` slot holds a button under `emptyText`. */
defineProps<{ load: Load<Data>; empty?: (data: Data) => boolean; emptyText?: string; emptyIcon?: string }>();
defineSlots<{ default(props: { data: Data }): unknown; empty?(): unknown }>();
</script>

<template>
  <template v-if="load.data !== undefined">
    <EmptyState v-if="empty?.(load.data)" :icon="emptyIcon" :text="emptyText ?? common('empty')">
      <slot name="empty" />
    </EmptyState>
    <slot v-else :data="load.data" />
  </template>
  <EmptyState v-else-if="load.error" role="alert" icon="warning-o" :text="explain(load.error)">
    <van-button v-if="isRefusal(load.error, 'NOT_FOUND')" to="/">{{ common('seeSchedule') }}</van-button>
    <van-button v-else :loading="load.loading" @click="load.reload()">{{ common('retry') }}</van-button>
  </EmptyState>
  <div v-else class="card" role="status" :aria-label="common('loading')"><van-skeleton :row="5" /></div>
</template>
