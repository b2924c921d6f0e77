<script setup lang="ts">
import { AppPage } from '@/shared';
import MemberLevels from './MemberLevels.vue';
</script>

<template>
  <AppPage back="/me"><MemberLevels /></AppPage>
</template>
