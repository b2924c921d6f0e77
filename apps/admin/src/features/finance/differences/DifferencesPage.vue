<script setup lang="ts">
import { ref } from 'vue';
import { PageHeader } from '@/shared';
import DifferenceList from './DifferenceList.vue';
import { t } from './messages';
import QuarantinedSeats from './QuarantinedSeats.vue';

const statuses = ['open', 'resolved', 'cleared'] as const;
const status = ref<(typeof statuses)[number]>('open');
</script>

<template>
  <PageHeader :title="t('title')" :subtitle="t('subtitle')">
    <el-radio-group v-model="status">
      <el-radio-button v-for="each in statuses" :key="each" :value="each">{{ t(each) }}</el-radio-button>
    </el-radio-group>
  </PageHeader>
  <div class="stack">
    <QuarantinedSeats v-if="status === 'open'" />
    <DifferenceList :key="status" :status="[status]" />
  </div>
</template>
