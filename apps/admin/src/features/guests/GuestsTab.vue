<script setup lang="ts">
import { Plus, Printer, Search, Upload } from '@element-plus/icons-vue';
import { api, formatPlace, usePages, type Schemas } from '@frontrow/web';
import { ElMessage } from 'element-plus';
import { computed, ref } from 'vue';
import { useRoute } from 'vue-router';
import { AsyncState, common, ItemColumn, PagedTable, useStaff } from '@/shared';
import { allotmentName, useAllotments } from '../allotments/allotments';
import type { Show } from '../shows/show-tab';
import CompActions from './CompActions.vue';
import GuestDialog from './GuestDialog.vue';
import ImportDialog from './ImportDialog.vue';
import { t } from './messages';

type Comp = Schemas['Comp'];

const { show } = defineProps<{ show: Show }>();

const MOST_PRINTED = 1000;

const staff = useStaff();
const allotments = useAllotments(() => show);
const allotmentId = ref(useRoute().query.allotmentId?.toString());
const [typed, documentNumber] = [ref(''), ref('')];
const search = computed(() => ({ allotmentId: allotmentId.value, documentNumber: documentNumber.value }));
const comps = usePages((after) => {
  const body = { ...search.value, after, limit: 100 };
  return api.post('/api/admin/shows/{showId}/comp-searches', { params: { path: { showId: show.id } }, body });
}, search);

const dialogs = { add: GuestDialog, import: ImportDialog };
const dialog = ref<keyof typeof dialogs>();
const ticked = ref<Comp[]>([]);
const toPrint = computed(() =>
  (ticked.value.length > 0 ? ticked.value : (comps.data?.items ?? [])).slice(0, MOST_PRINTED),
);

function edit(change: (items: Comp[]) => Comp[]): void {
  if (comps.data) comps.data = { ...comps.data, items: change(comps.data.items) };
}

function markShared({ lineId }: Comp, shared: boolean): void {
  edit((items) => items.map((comp) => (comp.lineId === lineId ? { ...comp, shared } : comp)));
}

function drop({ lineId }: Comp): void {
  edit((items) => items.filter((comp) => comp.lineId !== lineId));
  void allotments.reload();
}

function issued({ added }: Schemas['GuestCounts']): void {
  if (added > 0) ElMessage.success(t('issued', { count: added }));
  else ElMessage.info(t('hadOne'));
  void comps.reload();
  void allotments.reload();
}
</script>

<template>
  <AsyncState :load="allotments" :empty="(items) => items.length === 0" :empty-text="t('blockFirst')">
    <template #default="{ data: all }">
      <div class="stack">
        <div class="row spread">
          <div class="row">
            <el-select
              v-model="allotmentId"
              class="filter"
              clearable
              :placeholder="t('everyAllotment')"
              :aria-label="t('allotment')"
            >
              <el-option v-for="{ id, name } in all" :key="id" :value="id" :label="allotmentName(name)" />
            </el-select>
            <el-input
              v-model="typed"
              class="filter"
              clearable
              maxlength="40"
              :prefix-icon="Search"
              :placeholder="t('findDocument')"
              :aria-label="t('findDocument')"
              @change="documentNumber = typed"
            />
          </div>
          <div class="row">
            <el-button
              v-if="toPrint.length > 0"
              :icon="Printer"
              @click="$router.push({ path: '/print-tickets', query: { lineId: toPrint.map(({ lineId }) => lineId) } })"
              >{{ t('printListed', { count: toPrint.length }) }}</el-button
            >
            <template v-if="staff.can('operator')">
              <el-button :icon="Plus" @click="dialog = 'add'">{{ t('add') }}</el-button>
              <el-button type="primary" :icon="Upload" @click="dialog = 'import'">{{ t('import') }}</el-button>
            </template>
          </div>
        </div>
        <PagedTable :pages="comps" :empty-text="t('none')" row-key="lineId" @selection-change="ticked = $event">
          <el-table-column type="selection" width="40" />
          <ItemColumn v-slot="{ row }" :of="comps" :label="t('guest')" min-width="190">
            {{ row.attendee.maskedName }}
            <el-tag v-if="row.status !== 'valid'" size="small" type="success">{{ t('entered') }}</el-tag>
            <div class="muted">{{ row.attendee.maskedDocument }}</div>
          </ItemColumn>
          <ItemColumn v-slot="{ row }" :of="comps" :label="t('seat')" min-width="180">{{
            formatPlace(row.place)
          }}</ItemColumn>
          <ItemColumn v-slot="{ row }" :of="comps" :label="t('allotment')" min-width="140">
            {{ allotmentName(row.allotmentName) }}
            <div class="muted">{{ t(row.source) }}</div>
          </ItemColumn>
          <ItemColumn v-slot="{ row }" :of="comps" :label="t('phone')" min-width="130">
            {{ row.maskedPhone }}
            <div v-if="row.shared" class="muted">{{ t('shared') }}</div>
          </ItemColumn>
          <el-table-column prop="note" :label="common('note')" min-width="140" />
          <ItemColumn v-slot="{ row }" :of="comps" width="70" fixed="right">
            <CompActions
              :key="row.ticketId"
              :show-id="show.id"
              :comp="row"
              @shared="markShared(row, $event)"
              @withdrawn="drop(row)"
            />
          </ItemColumn>
        </PagedTable>
        <component
          :is="dialogs[dialog]"
          v-if="dialog"
          model-value
          :show-id="show.id"
          :allotments="all"
          :allotment-id="allotmentId ?? (all.find(({ blocked }) => blocked.length > 0) ?? all[0])?.id ?? ''"
          @update:model-value="dialog = undefined"
          @done="issued"
        />
      </div>
    </template>
    <template v-if="staff.can('operator')" #empty>
      <el-button type="primary" @click="$router.push(`/shows/${show.id}/allotments`)">{{
        t('toAllotments')
      }}</el-button>
    </template>
  </AsyncState>
</template>

<style scoped>
.filter {
  width: 220px;
}
</style>
