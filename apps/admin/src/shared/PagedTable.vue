<script setup lang="ts" generic="Item extends object">
import type { usePages } from '@frontrow/web';
import { useRouter, type RouteLocationRaw } from 'vue-router';
import AsyncState from './AsyncState.vue';
import DataTable from './DataTable.vue';
import ErrorAlert from './ErrorAlert.vue';
import { common } from './messages';

/** The default slot holds `el-table-column`s. Other attributes go to the `el-table`. */
const { rowLink } = defineProps<{
  pages: ReturnType<typeof usePages<Item>>;
  emptyText?: string;
  /** Where a click on a row leads. Keyboards need a link in one of its cells too. */
  rowLink?: (item: Item) => RouteLocationRaw;
}>();
defineOptions({ inheritAttrs: false });

const router = useRouter();

function follow(item: Item, _column: unknown, { target }: Event): void {
  if (rowLink && !(target as Element).closest('a, button, label')) void router.push(rowLink(item));
}
</script>

<template>
  <div class="card paged" :class="{ linked: rowLink }">
    <AsyncState :load="pages" :empty="({ items }) => items.length === 0" :empty-text="emptyText">
      <template #default="{ data }">
        <DataTable :data="data.items" v-bind="$attrs" @row-click="follow"><slot /></DataTable>
        <footer v-if="data.next">
          <ErrorAlert :error="pages.more.error" />
          <el-button text :loading="pages.more.busy" @click="pages.more.run()">{{ common('more') }}</el-button>
        </footer>
      </template>
      <template v-if="$slots.empty" #empty><slot name="empty" /></template>
    </AsyncState>
  </div>
</template>

<style scoped>
.paged {
  padding: 6px 8px;
}

.paged :deep(.el-table__inner-wrapper::before) {
  display: none;
}

.paged :deep(tr:last-child td) {
  border-bottom: 0;
}

.linked :deep(tbody tr) {
  cursor: pointer;
}

footer {
  text-align: center;
}
</style>
