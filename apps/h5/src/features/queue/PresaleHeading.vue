<script setup lang="ts">
import { formatInstant, say, type Schemas } from '@frontrow/web';
import { t as membership } from '@/features/membership/messages';
import { t } from './messages';

defineProps<{ presale: Schemas['Presale']; timeZone: string }>();
</script>

<template>
  <div class="grow stack tight">
    <h3>{{ say(presale.name) }}</h3>
    <p class="muted">
      {{
        presale.level
          ? t(presale.byCode ? 'forLevelOrCode' : 'forLevel', { level: membership(presale.level) })
          : t('forCode')
      }}<br />
      <span>{{ formatInstant(presale.opensAt, timeZone, 'dayTime') }}</span> –
      <span>{{ formatInstant(presale.closesAt, timeZone, 'dayTime') }}</span>
    </p>
  </div>
</template>

<style scoped>
span {
  white-space: nowrap;
}
</style>
