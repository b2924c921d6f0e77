<script setup lang="ts">
import { CircleCheckFilled } from '@element-plus/icons-vue';
import { say, type Schemas } from '@frontrow/web';
import { computed } from 'vue';
import { t } from './messages';

const { checklist } = defineProps<{ checklist: Schemas['PublishingChecklist'] }>();
const withFindings = computed(() => checklist.shows.filter(({ findings }) => findings.length > 0));
</script>

<template>
  <div class="stack">
    <p v-if="withFindings.length === 0" class="ready">
      <el-icon :size="18"><CircleCheckFilled /></el-icon>{{ t('allReady') }}
    </p>
    <div v-for="{ showId, title, findings } in withFindings" :key="showId">
      <RouterLink v-if="$route.params.showId !== showId" :to="`/shows/${showId}`">{{ say(title) }}</RouterLink>
      <p v-for="{ blocks, message } in findings" :key="message.en">
        <el-tag :type="blocks ? 'danger' : 'warning'" size="small" disable-transitions>{{
          t(blocks ? 'blocks' : 'warns')
        }}</el-tag>
        {{ say(message) }}
      </p>
    </div>
  </div>
</template>

<style scoped>
p {
  display: flex;
  align-items: baseline;
  gap: 8px;
  margin: 6px 0;
}

.ready {
  align-items: center;
  color: var(--el-color-success);
}
</style>
