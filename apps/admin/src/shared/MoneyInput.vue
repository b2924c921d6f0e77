<script setup lang="ts">
import { ref, watchEffect } from 'vue';
import { common } from './messages';
import { useValidity } from './use-validity';
import { readYuan, writeYuan } from './yuan';

/** Typed in yuan. The model is fen, or null while there is no amount. */
const fen = defineModel<number | null>();
const text = ref('');

watchEffect(
  () => {
    const amount = fen.value ?? null;
    if (amount !== readYuan(text.value)) text.value = amount === null ? '' : writeYuan(amount);
  },
  { flush: 'post' },
);
useValidity(() => (text.value.trim() && readYuan(text.value) === null ? common('badAmount') : ''));
</script>

<template>
  <el-input ref="input" v-model="text" inputmode="decimal" @input="fen = readYuan($event)">
    <template #prefix>¥</template>
  </el-input>
</template>
