<script setup lang="ts">
import { api, say, type Schemas } from '@frontrow/web';
import { ref, shallowRef } from 'vue';
import { common, FormDialog } from '@/shared';
import PlanField from '../shows/PlanField.vue';
import PriceFields from '../shows/PriceFields.vue';
import type { Show } from '../shows/show-tab';
import { termsOf } from '../shows/show-terms';
import TermsFields from '../shows/TermsFields.vue';
import { pricesFor, tiersWithSeats } from '../shows/tiers';
import { t } from './messages';

type Template = Schemas['ShowTemplate'];
defineEmits<{ done: [template: Template] }>();

const isOpen = ref(false);
const templateId = ref<string>();
const form = ref(formOf({}));
const terms = ref(termsOf());
const plan = shallowRef<Schemas['Plan']>();

function formOf(
  source: Partial<Template>,
): Required<Pick<Template, 'name' | 'planId' | 'span' | 'doorsMinutes' | 'endsMinutes' | 'prices'>> {
  const { name = '', planId = '', span = 'day', doorsMinutes = 90, endsMinutes = 240, prices = [] } = source;
  return { name, planId, span, doorsMinutes, endsMinutes, prices };
}

/** A template is edited; a show is what a new one starts from. */
function open(source?: Template | Show): void {
  const template: Partial<Template> =
    source && 'title' in source
      ? { ...source, id: undefined, name: say(source.venueName).slice(0, 100) }
      : (source ?? {});
  [templateId.value, form.value, terms.value, isOpen.value] = [template.id, formOf(template), termsOf(template), true];
}

function save(): Promise<Template> {
  const { prices } = form.value;
  const body = { ...form.value, ...terms.value, prices: plan.value ? pricesFor(plan.value, prices) : prices };
  if (!templateId.value) return api.post('/api/admin/show-templates', { body });
  return api.put('/api/admin/show-templates/{templateId}', {
    params: { path: { templateId: templateId.value } },
    body,
  });
}

defineExpose({ open });
</script>

<template>
  <FormDialog
    v-model="isOpen"
    :title="t(templateId ? 'editTemplate' : 'addTemplate')"
    :submit="save"
    :width="700"
    @done="$emit('done', $event)"
  >
    <div class="fields">
      <el-form-item :label="common('name')"
        ><el-input v-model="form.name" required maxlength="100" pattern=".*\S.*"
      /></el-form-item>
      <el-form-item :label="t('span')">
        <el-radio-group v-model="form.span">
          <el-radio-button value="day" :label="t('day')" />
          <el-radio-button value="match" :label="t('match')" />
        </el-radio-group>
      </el-form-item>
    </div>
    <PlanField v-model="form.planId" @plan="plan = $event" />
    <PriceFields v-model="form.prices" :tiers="tiersWithSeats(plan)" required />
    <div class="fields">
      <el-form-item v-for="field in ['doorsMinutes', 'endsMinutes'] as const" :key="field" :label="t(field)">
        <el-input-number v-model="form[field]" :min="15" :max="1440" :step="15" :precision="0" value-on-clear="min" />
      </el-form-item>
    </div>
    <TermsFields v-model="terms" />
  </FormDialog>
</template>
