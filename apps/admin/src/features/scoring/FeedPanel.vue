<script setup lang="ts">
import { formatInstant, say, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { faultName, t } from './messages';

const { match, feed } = defineProps<{ match: Schemas['ScoredMatch']; feed: Schemas['Feed'] }>();
const emit = defineEmits<{ change: [changes: Partial<Schemas['FeedSettings']>] }>();

const pandaScoreId = ref(feed.pandaScoreId);
const addresses = [
  ['webhook', `${location.origin}/api/admin/matches/${match.id}/feed`],
  ['cs2', `${location.origin}/api/feeds/cs2/${match.id}`],
  ['pandascore', `${location.origin}/api/admin/feeds/pandascore`],
] as const;
const timeOf = (at: string): string => formatInstant(at, match.timeZone ?? undefined, 'exact');
</script>

<template>
  <div class="stack">
    <span class="muted">
      {{
        feed.source && feed.heardAt
          ? t('heard', { source: t(feed.source), time: timeOf(feed.heardAt) })
          : t('neverHeard')
      }}
    </span>
    <label class="setting">
      {{ t('overridden') }}
      <el-switch :model-value="feed.overridden" @change="emit('change', { overridden: !feed.overridden })" />
    </label>
    <label class="setting">
      {{ t('swapped', { team: match.slots[1] ? say(match.slots[1].name) : '' }) }}
      <el-switch :model-value="feed.swapped" @change="emit('change', { swapped: !feed.swapped })" />
    </label>
    <label class="setting">
      {{ t('pandaScoreId') }}
      <el-input-number
        v-model="pandaScoreId"
        :min="1"
        :precision="0"
        :controls="false"
        @change="emit('change', { pandaScoreId: $event ?? null })"
      />
    </label>
    <h3>{{ t('addresses') }}</h3>
    <div v-for="[source, address] in addresses" :key="source">
      <small class="muted">{{ t(source) }}</small>
      <code class="address">{{ address }}</code>
    </div>
    <h3>{{ t('refused') }}</h3>
    <span v-if="feed.refused.length === 0" class="muted">{{ t('noneRefused') }}</span>
    <div v-for="({ source, fault, input, times, lastAt }, index) in feed.refused" :key="index">
      <strong>{{ faultName(fault) }}</strong>
      <p class="hint">{{ t(source) }} · {{ t('times', { count: times }) }} · {{ timeOf(lastAt) }}</p>
      <code>{{ input }}</code>
    </div>
  </div>
</template>

<style scoped>
h3 {
  margin: 8px 0 0;
}

.setting {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 16px;
}

code {
  display: block;
  padding: 6px 10px;
  border-radius: 6px;
  background: var(--page);
  font-size: 12px;
  overflow-wrap: anywhere;
}

.address {
  user-select: all;
}
</style>
