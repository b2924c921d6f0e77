<script setup lang="ts">
import { say, type Load, type Page, type Schemas } from '@frontrow/web';
import { computed, useTemplateRef } from 'vue';
import { ChoiceField, WordsInput } from '@/shared';
import TeamDialog from '../teams/TeamDialog.vue';
import { t } from './messages';

const { teams } = defineProps<{ letter: string; teams: Load<Page<Schemas['Team']>> }>();
const side = defineModel<Schemas['SlotInput']>({ required: true });

const NOT_KNOWN = 'not-known';
const dialog = useTemplateRef('dialog');
const choice = computed({
  get: () => side.value.teamId ?? (side.value.placeholder ? NOT_KNOWN : ''),
  set: (teamId) =>
    (side.value = teamId === NOT_KNOWN ? { placeholder: { zh: '待定', en: 'To be decided' } } : { teamId }),
});

async function choose({ id }: Schemas['Team']): Promise<void> {
  await teams.reload();
  choice.value = id;
}
</script>

<template>
  <div>
    <ChoiceField
      v-model="choice"
      :label="t('slot', { letter })"
      :prompt="t('chooseTeam')"
      :add-label="t('addTeam')"
      :load="teams"
      @add="dialog?.open()"
    >
      <el-option :value="NOT_KNOWN" :label="t('notKnown')" />
      <el-option
        v-for="{ id, name, shortName } in teams.data?.items"
        :key="id"
        :value="id"
        :label="`${say(name)} (${shortName})`"
      />
    </ChoiceField>
    <WordsInput
      v-if="side.placeholder"
      :model-value="side.placeholder"
      :label="t('placeholder')"
      @update:model-value="side = { placeholder: $event }"
    />
    <TeamDialog ref="dialog" @done="choose" />
  </div>
</template>
