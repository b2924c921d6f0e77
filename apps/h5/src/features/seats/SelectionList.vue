<script setup lang="ts">
import { formatFen, formatPlace } from '@frontrow/web';
import { computed, useTemplateRef, watch } from 'vue';
import type { PricedSeat } from './layout';
import { t } from './messages';
import { seatNotes } from './seat-notes';

const { places } = defineProps<{ places: PricedSeat[] }>();
defineEmits<{ add: [seat: number]; remove: [seat: number] }>();

const entries = computed(() =>
  [...new Map(places.map((place) => [place.seat, place])).values()].map((place) => ({
    ...place,
    name: formatPlace(place),
    quantity: places.filter(({ seat }) => seat === place.seat).length,
  })),
);

const list = useTemplateRef('list');
watch(
  () => entries.value.length,
  () => list.value?.scrollTo({ left: list.value.scrollWidth, behavior: 'smooth' }),
  { flush: 'post' },
);
</script>

<template>
  <ul ref="list" :aria-label="t('chosen')">
    <li v-for="entry in entries" :key="entry.seat" class="row">
      <p class="grow">
        <strong>{{ entry.name }}</strong>
        <span class="muted">{{ formatFen(entry.priceFen) }} · {{ seatNotes(entry) }}</span>
      </p>
      <button
        class="icon-button"
        :aria-label="t(entry.label ? 'remove' : 'fewer', { place: entry.name })"
        @click="$emit('remove', entry.seat)"
      >
        <van-icon :name="entry.label ? 'cross' : 'minus'" size="16" aria-hidden="true" />
      </button>
      <template v-if="!entry.label">
        <output class="price">{{ entry.quantity }}</output>
        <button class="icon-button" :aria-label="t('oneMore', { place: entry.name })" @click="$emit('add', entry.seat)">
          <van-icon name="plus" size="16" aria-hidden="true" />
        </button>
      </template>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  gap: 8px;
  overflow: auto;
}

li {
  flex: none;
  gap: 2px;
  padding: 6px 2px 6px 12px;
  border-radius: 12px;
  background: var(--raised);
  font-size: 14px;
}

span {
  display: block;
}

@media (min-width: 900px) {
  ul {
    flex-direction: column;
  }
}
</style>
