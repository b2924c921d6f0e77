<script setup lang="ts">
import { defineMessages } from '@frontrow/web';
import type { Standing } from './standing';

defineProps<{ standing: Standing }>();

const t = defineMessages({
  draft: { zh: '草稿', en: 'Draft' },
  announced: { zh: '已发布，未安排开售', en: 'Published, no sale' },
  soon: { zh: '即将开售', en: 'Opens soon' },
  selling: { zh: '售票中', en: 'On sale' },
  paused: { zh: '已暂停', en: 'Paused' },
  closed: { zh: '已停售', en: 'Closed' },
  ended: { zh: '已结束', en: 'Ended' },
  cancelled: { zh: '已取消', en: 'Cancelled' },
});
const types: Partial<Record<Standing, 'primary' | 'success' | 'warning' | 'danger'>> = {
  announced: 'primary',
  soon: 'primary',
  selling: 'success',
  paused: 'warning',
  cancelled: 'danger',
};
</script>

<template>
  <el-tag :type="types[standing] ?? 'info'" round disable-transitions>{{ t(standing) }}</el-tag>
</template>
