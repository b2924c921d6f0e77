<script setup lang="ts">
import { codeStepMs, makeCode } from '@frontrow/ticket-code';
import { useNow } from '@frontrow/web';
import { computed } from 'vue';
import QrCode from '@/shared/QrCode.vue';
import { t } from './messages';

const { credential } = defineProps<{ credential: string }>();
const now = useNow();
const step = computed(() => Math.floor(now.value / codeStepMs));
const code = computed(() => makeCode(credential, step.value * codeStepMs));
</script>

<template>
  <div class="stack code">
    <QrCode :text="code" :label="t('code')" />
    <!-- Movement tells the staff at the gate that this is no screenshot. -->
    <div :key="step" class="pulse" :style="{ animationDuration: `${codeStepMs}ms` }" />
    <p class="muted">{{ t('changes') }}</p>
  </div>
</template>

<style scoped>
.code {
  gap: 10px;
  width: 100%;
  max-width: 300px;
  margin: auto;
  text-align: center;
}

.pulse {
  height: 3px;
  border-radius: 2px;
  background: var(--accent);
  animation: run-down linear forwards;
}

@keyframes run-down {
  to {
    transform: scaleX(0);
  }
}
</style>
