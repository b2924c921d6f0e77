<script setup lang="ts">
/** An `el-table` whose rows become stacks of labelled values on a phone, so that no column or button is out of sight. */
function labelOf({ column }: { column: { label?: string } }): Record<string, string> {
  return column.label ? { '--label': JSON.stringify(column.label) } : {};
}
</script>

<template>
  <el-table scrollbar-always-on :cell-style="labelOf"><slot /></el-table>
</template>

<style scoped>
@media (max-width: 599px) {
  /* Element Plus writes the table's width on the element itself. */
  .el-table :deep(:is(table, tbody, .el-scrollbar__view)) {
    display: block !important;
    width: auto !important;
  }

  .el-table :deep(:is(.el-table__header-wrapper, colgroup)),
  .el-table :deep(td:has(> .cell:empty)) {
    display: none;
  }

  .el-table :deep(tr) {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 20px;
    padding: 12px 8px;
  }

  .el-table :deep(tr + tr) {
    border-top: 1px solid var(--line);
  }

  .el-table :deep(tbody td.el-table__cell) {
    position: static !important;
    max-width: 100%;
    padding: 0;
    border: 0;
    background: none !important;
    text-align: left;
  }

  .el-table :deep(td .cell) {
    padding: 0;
  }

  /* The first labelled column says what the row is. Each later one shows its heading. */
  .el-table :deep(td[style*='--label']) {
    flex-basis: 80%;
    flex-grow: 1;
  }

  .el-table :deep(td[style*='--label'] ~ td[style*='--label']) {
    flex: 0 1 auto;
    min-width: 22%;
  }

  .el-table :deep(td[style*='--label'] ~ td > .cell::before) {
    content: var(--label);
    display: block;
    color: var(--muted);
    font-size: 12px;
    line-height: 1.5;
  }

  .el-table :deep(td[style*='--label'] ~ td:last-child:not([style*='--label'])) {
    align-self: end;
    margin-left: auto;
  }
}
</style>
