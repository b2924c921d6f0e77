<script setup lang="ts">
import { useNow, type Schemas } from '@frontrow/web';
import { computed } from 'vue';
import { isOpen } from './entrance';
import { t } from './messages';
import PresaleHeading from './PresaleHeading.vue';

const { show } = defineProps<{ show: Schemas['Show'] }>();
const now = useNow(1000);
const presales = computed(() => show.sale?.presales.filter(({ closesAt }) => Date.parse(closesAt) > now.value) ?? []);
</script>

<template>
  <section v-if="presales.length > 0" class="card stack">
    <h2>{{ t('presales') }}</h2>
    <div v-for="presale in presales" :key="presale.id" class="row">
      <PresaleHeading :presale="presale" :time-zone="show.timeZone" />
      <van-button
        size="small"
        round
        :type="isOpen(presale, now) ? 'primary' : 'default'"
        :to="`/shows/${show.id}/queue/${presale.id}`"
      >
        {{ t(isOpen(presale, now) ? 'enter' : 'prepare') }}
      </van-button>
    </div>
  </section>
</template>
