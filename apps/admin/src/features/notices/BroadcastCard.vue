<script setup lang="ts">
import { formatInstant, say, type Schemas } from '@frontrow/web';
import { computed, ref } from 'vue';
import DispatchTable from './DispatchTable.vue';
import { t } from './messages';

const { broadcast } = defineProps<{ broadcast: Schemas['Broadcast'] }>();
const stages = ['waiting', 'sent', 'delivered', 'failed', 'skipped'] as const;
const open = ref(false);
const percent = computed(() => {
  const { reached, complete, dispatches } = broadcast;
  return reached > 0 ? Math.max(Math.floor(100 - (100 * dispatches.waiting) / reached), 0) : complete ? 100 : 0;
});
</script>

<template>
  <article class="card stack">
    <div class="row spread">
      <h3>{{ say(broadcast.title) }}</h3>
      <time class="muted">{{ formatInstant(broadcast.createdAt, undefined) }}</time>
    </div>
    <p>{{ say(broadcast.body) }}</p>
    <el-progress :percentage="percent" :aria-label="t('log')" />
    <div class="row">
      <strong>{{ t('reached', { count: broadcast.reached }) }}</strong>
      <span v-for="stage in stages" :key="stage" class="muted">{{ t(stage) }} {{ broadcast.dispatches[stage] }}</span>
      <el-button link type="primary" :aria-expanded="open" @click="open = !open">{{ t('details') }}</el-button>
    </div>
    <DispatchTable v-if="open" :broadcast-id="broadcast.id" />
  </article>
</template>

<style scoped>
h3,
p {
  margin: 0;
}

p {
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
