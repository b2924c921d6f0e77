<script setup lang="ts">
import { api } from '@frontrow/web';
import { computed } from 'vue';
import { useStaff } from '@/shared';
import ExportButton from '../exports/ExportButton.vue';
import type { Show } from '../shows/show-tab';
import { t } from './messages';

defineProps<{ show: Show }>();
defineEmits<{ changed: [] }>();
const staff = useStaff();

const kinds = [
  { name: 'orders', path: '/api/admin/order-exports', roles: ['operator', 'finance'] },
  { name: 'attendees', path: '/api/admin/attendee-exports', roles: ['operator', 'support'] },
  { name: 'unmasked', path: '/api/admin/unmasked-attendee-exports', roles: [] },
  { name: 'scans', path: '/api/admin/scan-exports', roles: ['operator', 'support'] },
] as const;
const allowed = computed(() => kinds.filter(({ roles }) => staff.can(...roles)));
</script>

<template>
  <div class="stack">
    <section v-for="{ name, path } in allowed" :key="name" class="card row" :aria-label="t(name)">
      <div class="about">
        <h2>{{ t(name) }}</h2>
        <p class="hint">{{ t(`${name}Hint`) }}</p>
      </div>
      <ExportButton
        :name="`${name}:${show.id}`"
        :start="(choice) => api.post(path, { body: { ...choice, showId: show.id } })"
      />
    </section>
  </div>
</template>

<style scoped>
.about {
  flex: 1 1 240px;
}
</style>
