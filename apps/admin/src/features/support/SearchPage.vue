<script setup lang="ts">
import { Search } from '@element-plus/icons-vue';
import { api, formatFen, formatInstant, formatPlace, say, usePages } from '@frontrow/web';
import { ref } from 'vue';
import { AsyncState, common, EmptyState, ErrorAlert, PageHeader } from '@/shared';
import { lastSearch } from './last-search';
import { t } from './messages';
import OrderTag from './OrderTag.vue';

const typed = ref(lastSearch.value);
const found = usePages(async (after) => {
  const text = lastSearch.value;
  return text ? api.post('/api/admin/order-searches', { body: { text, after } }) : { items: [], next: null };
}, lastSearch);

function search(): void {
  if (lastSearch.value === typed.value.trim()) void found.reload();
  lastSearch.value = typed.value.trim();
}
</script>

<template>
  <PageHeader :title="t('title')" />
  <div class="stack">
    <form role="search" @submit.prevent="search">
      <el-input
        v-model="typed"
        size="large"
        required
        clearable
        maxlength="60"
        autocomplete="off"
        :prefix-icon="Search"
        :placeholder="t('searchFor')"
        :aria-label="t('searchFor')"
      />
      <el-button type="primary" size="large" native-type="submit" :loading="found.loading">{{ t('find') }}</el-button>
    </form>
    <div v-if="!lastSearch" class="card"><EmptyState :icon="Search" :text="t('searchHint')" /></div>
    <AsyncState v-else v-slot="{ data }" :load="found" :empty="({ items }) => !items.length" :empty-text="t('noOrder')">
      <RouterLink v-for="order in data.items" :key="order.id" :to="`/orders/${order.id}`" class="card order">
        <div class="row spread">
          <div class="row">
            <strong>{{ say(order.show.title) }}</strong>
            <OrderTag :order="order" />
          </div>
          <strong>{{ formatFen(order.totalFen) }}</strong>
        </div>
        <p class="hint">
          {{ t('placedAt', { time: formatInstant(order.createdAt, order.show.timeZone) }) }} · {{ order.id }}
        </p>
        <div v-for="line in order.lines" :key="line.id" class="row">
          <span>{{ formatPlace(line.place) }}</span>
          <span class="muted">{{ line.attendee.maskedName }} {{ line.attendee.maskedDocument }}</span>
          <el-tag v-if="order.matchedLineIds.includes(line.id)" size="small">{{ t('match') }}</el-tag>
        </div>
      </RouterLink>
      <ErrorAlert :error="found.more.error" />
      <el-button v-if="data.next" text :loading="found.more.busy" @click="found.more.run()">
        {{ common('more') }}
      </el-button>
    </AsyncState>
  </div>
</template>

<style scoped>
form {
  display: flex;
  gap: 10px;
  max-width: 640px;
}

.order {
  display: grid;
  gap: 4px;
  color: inherit;
  text-decoration: none;
}

.order:hover {
  border-color: var(--el-color-primary);
}

.order .hint {
  margin: 0 0 6px;
}
</style>
