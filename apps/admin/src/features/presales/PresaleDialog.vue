<script setup lang="ts">
import type { Schemas } from '@frontrow/web';
import { computed, ref } from 'vue';
import { common, DateTimeInput, FieldGuard, FormDialog, WordsInput } from '@/shared';
import { levels, t as membership } from '../membership/messages';
import type { Sale } from '../sales/sale-tab';
import { zoneOfSale } from '../sales/sale-window';
import { t } from './messages';
import { savePresales } from './save-presales';

type Form = Omit<Schemas['PresaleInput'], 'level'> & { level: (typeof levels)[number] | 'none' };
const DAY_MS = 86_400_000;

const { sale } = defineProps<{ sale: Sale }>();
defineEmits<{ done: [] }>();

/** The day before the sale's first phase. */
function newForm(): Form {
  const closesAt = sale.presales[0]?.opensAt ?? sale.opensAt;
  const opensAt = new Date(Date.parse(closesAt) - DAY_MS).toISOString();
  return { name: { zh: '优先购', en: 'Presale' }, opensAt, closesAt, level: 'none', byCode: true };
}

const isOpen = ref(false);
const form = ref(newForm());
const othersAmong = <Presale extends { id: string }>(presales: Presale[]): Presale[] =>
  presales.filter(({ id }) => id !== form.value.id);
const byCode = computed({
  get: () => form.value.byCode || form.value.level === 'none',
  set: (value) => (form.value.byCode = value),
});
const fault = computed(() => {
  const [from, to] = [Date.parse(form.value.opensAt), Date.parse(form.value.closesAt)];
  if (to <= from) return t('closesTooSoon');
  if (to > Date.parse(sale.opensAt)) return t('closesTooLate');
  return (
    othersAmong(sale.presales).some((other) => Date.parse(other.opensAt) < to && from < Date.parse(other.closesAt)) &&
    t('overlaps')
  );
});

function open(presale?: Schemas['Presale']): void {
  form.value = presale ? { ...presale, level: presale.level ?? 'none' } : newForm();
  isOpen.value = true;
}

function save(): Promise<Sale> {
  const { level } = form.value;
  const presale = { ...form.value, level: level === 'none' ? null : level, byCode: byCode.value };
  return savePresales(sale.id, (presales) => [...othersAmong(presales), presale]);
}

defineExpose({ open });
</script>

<template>
  <FormDialog v-model="isOpen" :title="t(form.id ? 'edit' : 'add')" :submit="save" :width="620" @done="$emit('done')">
    <WordsInput v-model="form.name" :label="common('name')" />
    <div class="fields">
      <el-form-item :label="t('opensAt')">
        <DateTimeInput v-model="form.opensAt" :time-zone="zoneOfSale(sale)" required />
      </el-form-item>
      <el-form-item :label="t('closesAt')">
        <DateTimeInput v-model="form.closesAt" :time-zone="zoneOfSale(sale)" required />
        <FieldGuard :fault="fault" />
      </el-form-item>
    </div>
    <el-form-item :label="t('level')">
      <el-radio-group v-model="form.level">
        <el-radio-button value="none">{{ t('codeOnly') }}</el-radio-button>
        <el-radio-button v-for="level in levels" :key="level" :value="level">{{ membership(level) }}</el-radio-button>
      </el-radio-group>
    </el-form-item>
    <el-checkbox v-model="byCode" :disabled="form.level === 'none'">{{ t('byCode') }}</el-checkbox>
  </FormDialog>
</template>
