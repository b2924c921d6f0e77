<script setup lang="ts">
import { api, type Schemas } from '@frontrow/web';
import { computed, ref, watch } from 'vue';
import { FormDialog } from '@/shared';
import { t } from './messages';
import { deviceName, nameOf, type Restriction } from './name-of';

type Block = Schemas['NewBlock'];
type Known = Partial<Record<Block['subjectKind'], { subject: string; name: string }>>;

/** With `from`, the choice is among whom that restriction is about. Without it, the operator types. */
const { from } = defineProps<{ from?: Restriction }>();
defineEmits<{ done: [] }>();
const open = defineModel<boolean>({ required: true });

const reasons: Block['reason'][] = ['automation', 'resale', 'abuse'];
const blank = (): Block => ({
  subjectKind: from?.subjectKind ?? 'account',
  subject: '',
  reason: 'automation',
  days: 7,
});
const form = ref(blank());
watch(open, (isOpen) => isOpen && (form.value = blank()));

const known = computed((): Known => {
  if (!from) return {};
  return {
    [from.subjectKind]: { subject: from.subject, name: nameOf(from) },
    ...(from.device && { device: { subject: from.device, name: deviceName(from.device) } }),
    ...(from.address && { address: { subject: from.address, name: from.address } }),
  };
});
const kinds = computed(() => (from ? Object.keys(known.value) : ['account', 'phone', 'address']) as (keyof Known)[]);
const chosen = computed(() => known.value[form.value.subjectKind]);

const block = (): Promise<Restriction> =>
  api.post('/api/admin/restrictions', {
    body: { ...form.value, subject: chosen.value?.subject ?? form.value.subject },
  });
</script>

<template>
  <FormDialog
    v-model="open"
    :title="t('addBlock')"
    :submit="block"
    :submit-label="t('block')"
    danger
    @done="$emit('done')"
  >
    <el-form-item :label="t('who')">
      <el-radio-group v-model="form.subjectKind">
        <el-radio-button v-for="kind in kinds" :key="kind" :value="kind">{{ t(kind) }}</el-radio-button>
      </el-radio-group>
    </el-form-item>
    <el-form-item :label="t(form.subjectKind === 'account' ? 'accountsPhone' : form.subjectKind)">
      <el-input v-if="chosen" :model-value="chosen.name" readonly />
      <el-input v-else v-model="form.subject" required maxlength="64" />
      <p class="hint">{{ t(`${form.subjectKind}Effect`) }}</p>
    </el-form-item>
    <div class="fields">
      <el-form-item :label="t('toldReason')">
        <el-select v-model="form.reason" :options="reasons.map((value) => ({ value, label: t(value) }))" />
      </el-form-item>
      <el-form-item :label="t('days')">
        <el-input-number v-model="form.days" :min="1" :max="3650" :precision="0" :value-on-clear="7" />
      </el-form-item>
    </div>
    <el-form-item :label="t('note')"><el-input v-model="form.note" maxlength="200" /></el-form-item>
  </FormDialog>
</template>
