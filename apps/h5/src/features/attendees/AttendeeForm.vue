<script setup lang="ts">
import { CONSENT_VERSION, documentTypes, readDocument, readName } from '@frontrow/identity';
import { api, useAction, type Schemas } from '@frontrow/web';
import { reactive, ref, watch } from 'vue';
import { ErrorNote } from '@/shared';
import { t } from './messages';

const emit = defineEmits<{ added: [attendee: Schemas['Attendee']] }>();
const person = reactive<Schemas['NewAttendee']>({ name: '', documentType: 'resident_id', documentNumber: '' });
const agreed = ref(false);
const fault = ref<string>();

const save = useAction(async () => {
  for (const read of [readName(person.name), readDocument(person.documentType, person.documentNumber)]) {
    if ('fault' in read) return (fault.value = t(read.fault));
  }
  if (!agreed.value) return (fault.value = t('agreeFirst'));
  return emit('added', await api.post('/api/attendees', { body: { ...person, consentVersion: CONSENT_VERSION } }));
});
watch([person, agreed], () => (fault.value = undefined));
</script>

<template>
  <form class="stack" @submit.prevent="save.run()">
    <label class="field"
      >{{ t('name') }}<input v-model="person.name" autocomplete="off" maxlength="100" required
    /></label>
    <label class="field">
      {{ t('documentType') }}
      <select v-model="person.documentType">
        <option v-for="type in documentTypes" :key="type" :value="type">{{ t(type) }}</option>
      </select>
    </label>
    <label class="field">
      {{ t('documentNumber') }}
      <input
        v-model="person.documentNumber"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        maxlength="40"
        required
      />
    </label>
    <p class="muted">{{ t('privacy') }}</p>
    <label class="row"
      ><input v-model="agreed" type="checkbox" /><span class="grow">{{ t('agree') }}</span></label
    >
    <ErrorNote :error="save.error" :text="fault" />
    <van-button type="primary" native-type="submit" block :loading="save.busy">{{ t('save') }}</van-button>
  </form>
</template>

<style scoped>
[type='checkbox'] {
  flex: none;
  width: 24px;
  height: 24px;
  accent-color: var(--accent);
}
</style>
