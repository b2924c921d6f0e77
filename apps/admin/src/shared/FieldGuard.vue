<script setup lang="ts">
import { useTemplateRef, watchEffect } from 'vue';

/** For what the browser cannot check itself, such as a select. While there is a `fault`, the form will not submit. */
const { fault } = defineProps<{ fault: string | false }>();
const input = useTemplateRef('input');
watchEffect(() => input.value?.setCustomValidity(fault || ''));
</script>

<template>
  <input ref="input" tabindex="-1" aria-hidden="true" />
</template>

<style scoped>
input {
  position: absolute;
  inset: auto 0 0;
  height: 1px;
  opacity: 0;
  pointer-events: none;
}
</style>
