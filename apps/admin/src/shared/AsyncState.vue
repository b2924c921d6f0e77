<script setup lang="ts" generic="Data">
import type { Load } from '@frontrow/web';
import EmptyState from './EmptyState.vue';
import ErrorAlert from './ErrorAlert.vue';
import LoadError from './LoadError.vue';
import { common } from './messages';

/** Shows its slot once `load` has data. The `empty` slot holds a button under `emptyText`. */
defineProps<{ load: Load<Data>; empty?: (data: Data) => boolean; emptyText?: string }>();
defineSlots<{ default(props: { data: Data }): unknown; empty?(): unknown }>();
</script>

<template>
  <template v-if="load.data !== undefined">
    <ErrorAlert :error="load.error" />
    <EmptyState v-if="empty?.(load.data)" :text="emptyText ?? common('empty')">
      <template v-if="$slots.empty" #default><slot name="empty" /></template>
    </EmptyState>
    <slot v-else :data="load.data" />
  </template>
  <LoadError v-else-if="load.error" :error="load.error" :busy="load.loading" @retry="load.reload()" />
  <div v-else class="loading" role="status" :aria-label="common('loading')"><el-skeleton animated :rows="4" /></div>
</template>

<style scoped>
.loading {
  padding: 20px;
}
</style>
