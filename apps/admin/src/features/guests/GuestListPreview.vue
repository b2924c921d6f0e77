<script setup lang="ts">
import { formatPlace, say, type Schemas } from '@frontrow/web';
import { computed } from 'vue';
import { faultWords, t } from './messages';

const { preview } = defineProps<{ preview: Schemas['GuestListPreview'] }>();

const MOST_ERRORS_SHOWN = 1000;

const lines = computed(() =>
  preview.errors.length > 0
    ? preview.errors
        .slice(0, MOST_ERRORS_SHOWN)
        .map(({ row, code, message }) => ({ row, cells: [say(faultWords(code, message))] }))
    : preview.sample.map(({ row, attendee, place }) => ({
        row,
        cells: [attendee.maskedName, attendee.maskedDocument, formatPlace(place)],
      })),
);
const unshown = computed(() => (preview.errors.length || preview.added) - lines.value.length);
</script>

<template>
  <el-alert
    v-if="preview.errors.length > 0"
    type="error"
    show-icon
    :closable="false"
    :title="t('errors', { count: preview.errors.length })"
  />
  <el-alert
    v-else
    :type="preview.added > 0 ? 'success' : 'info'"
    show-icon
    :closable="false"
    :title="t('summary', { added: preview.added, known: preview.known, withPhone: preview.withPhone })"
  />
  <div v-if="lines.length > 0" class="lines" tabindex="0">
    <table>
      <tbody>
        <tr v-for="({ row, cells }, index) in lines" :key="index">
          <th scope="row" class="muted">{{ t('rowNumber', { row }) }}</th>
          <td v-for="cell in cells" :key="cell">{{ cell }}</td>
        </tr>
      </tbody>
    </table>
    <p v-if="unshown > 0" class="hint">{{ t('andMore', { count: unshown }) }}</p>
  </div>
</template>

<style scoped>
.lines {
  overflow: auto;
  max-height: 260px;
}

th,
td {
  padding: 4px 18px 4px 0;
  font-weight: 400;
  text-align: left;
  vertical-align: top;
}

th {
  white-space: nowrap;
}
</style>
