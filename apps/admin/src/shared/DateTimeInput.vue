<script setup lang="ts">
import { DateTime } from 'luxon';
import { computed, ref, watch } from 'vue';
import { common } from './messages';
import { useValidity } from './use-validity';

/** Typed as the clocks in `timeZone` show it, whatever the browser's zone. The model is an instant, or null. */
const { timeZone } = defineProps<{ timeZone: string }>();
const instant = defineModel<string | null>();

const WALL_CLOCK = "yyyy-MM-dd'T'HH:mm";
const text = ref('');
const inZone = (iso: string): DateTime => DateTime.fromISO(iso, { zone: timeZone });
/** Null also for the hour that is skipped when summer time begins. */
const typed = computed(() => (inZone(text.value).toFormat(WALL_CLOCK) === text.value ? inZone(text.value) : null));

watch(
  [instant, () => timeZone],
  ([iso]) => {
    if (iso) text.value = inZone(iso).toFormat(WALL_CLOCK);
    else if (typed.value) text.value = '';
  },
  { immediate: true },
);
useValidity(() => (text.value && !typed.value ? common('badTime', { zone: timeZone }) : ''));
</script>

<template>
  <el-input
    ref="input"
    v-model="text"
    type="datetime-local"
    min="2000-01-01T00:00"
    max="2999-12-31T23:59"
    @input="instant = typed?.toUTC().toISO() ?? null"
  >
    <template #suffix>
      <small class="muted" :title="timeZone">UTC{{ (typed ?? DateTime.now().setZone(timeZone)).toFormat('Z') }}</small>
    </template>
  </el-input>
</template>
