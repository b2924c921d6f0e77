<script setup lang="ts">
import { finance } from './messages';

/** Shows nothing for money that belongs to no order. */
defineProps<{ orderId?: string | null }>();
</script>

<template>
  <RouterLink v-if="orderId" :to="`/orders/${orderId}`">{{ finance('openOrder') }}</RouterLink>
</template>
