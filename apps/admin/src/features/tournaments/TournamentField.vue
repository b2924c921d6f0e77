<script setup lang="ts">
import { api, say, useLoad, type Schemas } from '@frontrow/web';
import { useTemplateRef, watchEffect } from 'vue';
import { ChoiceField, wholeList } from '@/shared';
import { t } from './messages';
import TournamentDialog from './TournamentDialog.vue';

const tournamentId = defineModel<string>({ required: true });
const tournaments = useLoad(() => api.get('/api/admin/tournaments', { params: { query: wholeList } }));
const dialog = useTemplateRef('dialog');

watchEffect(() => (tournamentId.value ||= tournaments.data?.items[0]?.id ?? ''));

async function choose({ id }: Schemas['Tournament']): Promise<void> {
  await tournaments.reload();
  tournamentId.value = id;
}
</script>

<template>
  <ChoiceField
    v-model="tournamentId"
    :label="t('tournament')"
    :prompt="t('choose')"
    :add-label="t('add')"
    :load="tournaments"
    @add="dialog?.open()"
  >
    <el-option v-for="{ id, name } in tournaments.data?.items" :key="id" :value="id" :label="say(name)" />
  </ChoiceField>
  <TournamentDialog ref="dialog" @done="choose" />
</template>
