<script setup lang="ts">
import { say, type Schemas } from '@frontrow/web';
import { computed } from 'vue';
import FigureList from '../FigureList.vue';
import { formatDay, formatTime, yuan } from '../format';
import { finance } from '../messages';
import OrderLink from '../OrderLink.vue';
import { t } from './messages';
import { placeName } from './place-name';

const { difference } = defineProps<{ difference: Schemas['Difference'] }>();
defineEmits<{ resolve: [] }>();

const tones = { open: 'danger', resolved: 'success', cleared: 'info' } as const;
const evidence = computed(() => difference.evidence);
const ids = computed(() => Object.entries(evidence.value.ids ?? {}));
</script>

<template>
  <article class="card stack">
    <div class="row spread">
      <div>
        <div class="row">
          <strong>{{ say(difference.meaning) }}</strong>
          <el-tag :type="tones[difference.status]" disable-transitions>{{ t(difference.status) }}</el-tag>
        </div>
        <span class="muted">{{ finance(difference.source) }} · {{ formatDay(difference.day) }}</span>
      </div>
      <div class="row">
        <OrderLink :order-id="difference.orderId" />
        <el-button v-if="difference.status === 'open'" @click="$emit('resolve')">{{ t('resolve') }}</el-button>
      </div>
    </div>
    <div v-if="evidence.movement" class="sides">
      <div>
        <small class="muted">{{ t('ours') }}</small>
        <strong>{{ evidence.ours ? yuan(evidence.ours.amountFen) : t('absent') }}</strong>
        <small v-if="evidence.ours">{{ evidence.ours.at ? formatTime(evidence.ours.at) : t('neverMoved') }}</small>
      </div>
      <div v-for="{ row, amountFen, at } in evidence.theirs" :key="row">
        <small class="muted">{{ t('theirRow', { row }) }}</small>
        <strong>{{ yuan(amountFen) }}</strong>
        <small>{{ formatTime(at) }}</small>
        <small v-if="evidence.firstRow">{{ t('firstRow', { row: evidence.firstRow }) }}</small>
      </div>
      <div v-if="!evidence.theirs?.length">
        <small class="muted">{{ t('theirs') }}</small>
        <strong>{{ t('absent') }}</strong>
      </div>
    </div>
    <FigureList
      :figures="[
        [finance('show'), difference.showTitle && say(difference.showTitle)],
        [t('seat'), evidence.place && placeName(evidence.place)],
        [t(evidence.movement ?? 'payment'), evidence.movement && difference.subject],
        [t('transaction'), evidence.theirs?.[0]?.transactionId],
        [finance('order'), difference.orderId],
      ]"
    />
    <span v-if="evidence.repair">{{ t(evidence.repair) }}</span>
    <details v-if="ids.length > 0">
      <summary class="muted">{{ t('records') }}</summary>
      <FigureList :figures="ids.map(([name, id]) => [name, String(id)])" />
    </details>
    <div v-if="difference.closedAt" class="outcome">
      {{ difference.note }}
      <p class="hint">
        {{
          t(difference.resolvedBy ? 'resolvedBy' : 'clearedAt', {
            name: difference.resolvedBy ?? '',
            time: formatTime(difference.closedAt),
          })
        }}
      </p>
    </div>
  </article>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
  gap: 10px;
}

.sides > div {
  display: grid;
  align-content: start;
  padding: 10px 14px;
  border-radius: 8px;
  background: var(--page);
}

.outcome {
  padding-left: 12px;
  border-left: 3px solid var(--el-color-primary-light-5);
  overflow-wrap: anywhere;
}
</style>
