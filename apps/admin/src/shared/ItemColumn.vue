<script setup lang="ts" generic="Item">
import type { Load, Page } from '@frontrow/web';

/** A column of a `PagedTable` whose `row` is typed, and is never the empty one that Element Plus renders first. */
defineProps<{ of: Load<Page<Item>> }>();
defineSlots<{ default(props: { row: Item }): unknown }>();
</script>

<template>
  <el-table-column v-slot="{ row, $index }"><slot v-if="$index >= 0" :row="row as Item" /></el-table-column>
</template>
