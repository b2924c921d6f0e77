<script setup lang="ts">
import { api, say, type Schemas } from '@frontrow/web';
import { computed, ref } from 'vue';
import { FormDialog, useStaff } from '@/shared';
import type { Sale } from '../sales/sale-tab';
import { t } from './messages';

const { sale, room } = defineProps<{ sale: Sale; room: Schemas['RoomState'] }>();
defineEmits<{ changed: [] }>();

const staff = useStaff();
const name = computed(() => {
  const presale = sale.presales.find(({ id }) => id === room.progress.phaseId);
  return presale ? say(presale.name) : t('publicPhase');
});
const figures = computed(() => {
  const { joined, called, perMinute } = room.progress;
  return { joined, waiting: joined - called, called, inside: room.inside, perMinute: joined > called ? perMinute : 0 };
});

const editing = ref(false);
const rate = ref({ isFixed: false, perMinute: 0 });

function edit(): void {
  rate.value = { isFixed: room.fixedPerMinute !== null, perMinute: room.fixedPerMinute ?? room.progress.perMinute };
  editing.value = true;
}

function save(): Promise<unknown> {
  return api.put('/api/admin/sales/{saleId}/waiting-room/{phaseId}', {
    params: { path: { saleId: sale.id, phaseId: room.progress.phaseId } },
    body: { fixedPerMinute: rate.value.isFixed ? rate.value.perMinute : null },
  });
}
</script>

<template>
  <section class="card stack" :aria-label="name">
    <div class="row spread">
      <div class="row">
        <h2>{{ name }}</h2>
        <el-tag v-if="room.fixedPerMinute === null" type="success">{{ t('automatic') }}</el-tag>
        <el-tag v-else type="warning">{{ t('fixedAt', { count: room.fixedPerMinute }) }}</el-tag>
      </div>
      <el-button v-if="staff.can('operator')" @click="edit">{{ t('changeRate') }}</el-button>
    </div>
    <el-alert
      v-if="room.healthPercent < 100"
      type="warning"
      :title="t('strained', { percent: room.healthPercent })"
      :closable="false"
      show-icon
    />
    <div class="figures">
      <el-statistic v-for="(value, figure) in figures" :key="figure" :title="t(figure)" :value="value" />
    </div>
    <p class="hint">
      {{ t('seedHash', { hash: room.progress.seedHash }) }}
      <template v-if="room.progress.seed"
        ><br />{{ t('seed', { seed: room.progress.seed, count: room.progress.shuffled ?? 0 }) }}</template
      >
    </p>
    <FormDialog v-model="editing" :title="t('changeRate')" :submit="save" @done="$emit('changed')">
      <el-form-item>
        <el-radio-group v-model="rate.isFixed" :aria-label="t('changeRate')">
          <el-radio-button :value="false">{{ t('automatic') }}</el-radio-button>
          <el-radio-button :value="true">{{ t('fixed') }}</el-radio-button>
        </el-radio-group>
      </el-form-item>
      <el-form-item v-if="rate.isFixed" :label="t('fansPerMinute')">
        <el-input-number
          v-model="rate.perMinute"
          :min="0"
          :max="600_000"
          :step="100"
          :precision="0"
          value-on-clear="min"
        />
      </el-form-item>
      <p class="hint">{{ t(rate.isFixed ? 'fixedHint' : 'automaticHint') }}</p>
    </FormDialog>
  </section>
</template>

<style scoped>
h2 {
  margin: 0;
}

.figures {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(120px, 1fr));
  gap: 16px;
}

.hint {
  overflow-wrap: anywhere;
}
</style>
