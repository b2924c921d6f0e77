<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue';
import type { Schemas } from '@frontrow/web';
import { computed, useTemplateRef } from 'vue';
import TeamDialog from '../teams/TeamDialog.vue';
import { t } from './messages';

const { errors } = defineProps<{ errors: Schemas['ScheduleError'][] }>();
defineEmits<{ teamAdded: [] }>();

const dialog = useTemplateRef('dialog');
const unknownTeams = computed(
  () => new Set(errors.filter(({ code }) => code === 'TEAM_UNKNOWN').map(({ text }) => text)),
);

function addTeam(name: string): void {
  dialog.value?.open({ name: { zh: name, en: name }, shortName: name.replace(/\s/g, '').slice(0, 12) });
}
</script>

<template>
  <section class="card stack">
    <el-alert type="error" show-icon :closable="false" :title="t('errors', { count: errors.length })" />
    <div v-if="unknownTeams.size > 0" class="row">
      <el-button v-for="name in unknownTeams" :key="name" :icon="Plus" @click="addTeam(name)">{{
        t('addTeam', { name })
      }}</el-button>
    </div>
    <ul>
      <li v-for="({ row, code, text, message }, index) in errors" :key="index">
        <strong>{{ t('rowNumber', { row }) }}</strong> {{ t(code, { text, message }) }}
      </li>
    </ul>
    <TeamDialog ref="dialog" @done="$emit('teamAdded')" />
  </section>
</template>

<style scoped>
ul {
  overflow: auto;
  max-height: 320px;
  margin: 0;
  padding: 0;
  line-height: 2;
  list-style: none;
}
</style>
