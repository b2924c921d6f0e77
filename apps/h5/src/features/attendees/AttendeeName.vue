<script setup lang="ts">
import type { Schemas } from '@frontrow/web';
import { t } from './messages';

defineProps<{ person: Schemas['MaskedPerson'] }>();
</script>

<template>
  <span class="stack tight">
    <strong>{{ person.maskedName }}</strong>
    <span class="muted">{{ t(person.documentType) }} {{ person.maskedDocument }}</span>
  </span>
</template>
