<script setup lang="ts">
import { formatInstant, say } from '@frontrow/web';
import { useTemplateRef } from 'vue';
import { common, confirmAction, EmptyState, useStaff } from '@/shared';
import { t as membership } from '../membership/messages';
import type { Sale } from '../sales/sale-tab';
import { zoneOfSale } from '../sales/sale-window';
import { t } from './messages';
import PresaleCodes from './PresaleCodes.vue';
import PresaleDialog from './PresaleDialog.vue';
import { savePresales } from './save-presales';

const MOST_PRESALES = 5;

const { sale } = defineProps<{ sale: Sale }>();
const emit = defineEmits<{ changed: [] }>();
const staff = useStaff();
const editor = useTemplateRef('editor');
const when = (instant: string): string => formatInstant(instant, zoneOfSale(sale));

async function remove(presaleId: string): Promise<void> {
  const removed = await confirmAction({
    title: t('removeTitle'),
    message: t('removeMessage'),
    confirmLabel: t('remove'),
    danger: true,
    run: () => savePresales(sale.id, (presales) => presales.filter(({ id }) => id !== presaleId)),
  });
  if (removed) emit('changed');
}
</script>

<template>
  <div class="stack">
    <div class="row spread">
      <span class="muted">{{ t('hint', { time: when(sale.opensAt) }) }}</span>
      <el-button
        v-if="staff.can('operator')"
        type="primary"
        :disabled="sale.presales.length >= MOST_PRESALES"
        @click="editor?.open()"
        >{{ t('add') }}</el-button
      >
    </div>
    <EmptyState v-if="sale.presales.length === 0" class="card" :text="t('none')" />
    <section v-for="presale in sale.presales" :key="presale.id" class="card stack">
      <div class="row spread">
        <h2>{{ say(presale.name) }}</h2>
        <div v-if="staff.can('operator')" class="row">
          <el-button @click="editor?.open(presale)">{{ common('edit') }}</el-button>
          <el-button @click="remove(presale.id)">{{ t('remove') }}</el-button>
        </div>
      </div>
      <div class="row">
        <span>{{ when(presale.opensAt) }} – {{ when(presale.closesAt) }}</span>
        <el-tag v-if="presale.level">{{ t('levelAndAbove', { level: membership(presale.level) }) }}</el-tag>
        <el-tag v-if="presale.byCode">{{ t('byCode') }}</el-tag>
      </div>
      <template v-if="presale.byCode && staff.can('operator')">
        <p v-if="sale.status === 'draft'" class="hint">{{ t('publishFirst') }}</p>
        <PresaleCodes v-else :sale-id="sale.id" :presale="presale" />
      </template>
    </section>
    <PresaleDialog ref="editor" :sale="sale" @done="emit('changed')" />
  </div>
</template>

<style scoped>
h2 {
  margin: 0;
}
</style>
