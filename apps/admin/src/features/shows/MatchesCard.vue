<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue';
import { api } from '@frontrow/web';
import { computed, useTemplateRef } from 'vue';
import { common, confirmAction, useCommand, useStaff } from '@/shared';
import MatchDialog from '../matches/MatchDialog.vue';
import MatchRow from './MatchRow.vue';
import { t } from './messages';
import type { Show } from './show-tab';
import SpareMatchSelect from './SpareMatchSelect.vue';

const { show } = defineProps<{ show: Show }>();
const emit = defineEmits<{ changed: [] }>();

const staff = useStaff();
const mayEdit = computed(() => staff.can('operator') && show.status !== 'cancelled');
const dialog = useTemplateRef('dialog');
const othersThan = (matchId: string): string[] => show.matches.map(({ id }) => id).filter((id) => id !== matchId);

async function setMatches(matchIds: string[]): Promise<void> {
  await api.put('/api/admin/shows/{showId}', { params: { path: { showId: show.id } }, body: { matchIds } });
  emit('changed');
}

const include = useCommand(({ id }: { id: string }) => setMatches([...othersThan(id), id]));

function remove(matchId: string): Promise<boolean> {
  return confirmAction({
    title: t('removeMatch'),
    message: t('removeMatchMessage'),
    run: () => setMatches(othersThan(matchId)),
  });
}
</script>

<template>
  <section class="card">
    <h2>{{ t('matches') }}</h2>
    <MatchRow v-for="match in show.matches" :key="match.id" :match="match" :time-zone="show.timeZone">
      <template v-if="mayEdit">
        <el-button link type="primary" @click="dialog?.open(show.timeZone, match)">
          {{ match.slots.every(({ teamId }) => teamId) ? common('edit') : t('fillSlot') }}
        </el-button>
        <el-button v-if="show.status === 'draft' || show.matches.length > 1" link @click="remove(match.id)">{{
          t('remove')
        }}</el-button>
      </template>
    </MatchRow>
    <p v-if="show.matches.length === 0" class="muted">{{ t('noMatches') }}</p>
    <div v-if="mayEdit" class="row">
      <el-button :icon="Plus" @click="dialog?.open(show.timeZone)">{{ t('addMatch') }}</el-button>
      <SpareMatchSelect
        :tournament-id="show.tournamentId"
        :time-zone="show.timeZone"
        :taken="show.matches"
        @take="include.run"
      />
    </div>
    <MatchDialog ref="dialog" :tournament-id="show.tournamentId" @done="include.run" />
  </section>
</template>
