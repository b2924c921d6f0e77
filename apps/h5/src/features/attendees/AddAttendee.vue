<script setup lang="ts">
import type { Schemas } from '@frontrow/web';
import { ref } from 'vue';
import { BottomSheet } from '@/shared';
import AttendeeForm from './AttendeeForm.vue';
import { t } from './messages';

const emit = defineEmits<{ added: [attendee: Schemas['Attendee']] }>();
const open = ref(false);

function added(attendee: Schemas['Attendee']): void {
  open.value = false;
  emit('added', attendee);
}
</script>

<template>
  <van-button type="primary" plain block @click="open = true">{{ t('add') }}</van-button>
  <BottomSheet v-model="open" :title="t('add')"><AttendeeForm @added="added" /></BottomSheet>
</template>
