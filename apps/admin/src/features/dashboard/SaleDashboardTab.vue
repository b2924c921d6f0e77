<script setup lang="ts">
import { api, say, useLoad } from '@frontrow/web';
import { ref } from 'vue';
import { AsyncState } from '@/shared';
import type { Sale } from '../sales/sale-tab';
import { t } from './messages';
import ShowDashboard from './ShowDashboard.vue';

const { sale } = defineProps<{ sale: Sale }>();

const showId = ref(sale.shows[0]?.id ?? '');
const show = useLoad(
  () => api.get('/api/admin/shows/{showId}', { params: { path: { showId: showId.value } } }),
  showId,
);
</script>

<template>
  <div class="stack">
    <div class="row">
      <el-select v-if="sale.shows.length > 1" v-model="showId" :aria-label="t('show')">
        <el-option v-for="{ id, title } in sale.shows" :key="id" :value="id" :label="say(title)" />
      </el-select>
      <span class="muted">{{ t('about') }}</span>
    </div>
    <AsyncState v-slot="{ data }" :load="show"><ShowDashboard :show="data" /></AsyncState>
  </div>
</template>

<style scoped>
.el-select {
  width: 260px;
}
</style>
