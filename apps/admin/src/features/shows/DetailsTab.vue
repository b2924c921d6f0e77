<script setup lang="ts">
import { api } from '@frontrow/web';
import { ref } from 'vue';
import { common, useCommand } from '@/shared';
import HeadingFields from './HeadingFields.vue';
import type { Show } from './show-tab';
import { termsOf } from './show-terms';
import TermsFields from './TermsFields.vue';

const { show } = defineProps<{ show: Show }>();
const emit = defineEmits<{ changed: [] }>();

const heading = ref({ title: show.title, doorsAt: show.doorsAt, endsAt: show.endsAt });
const terms = ref(termsOf(show));
const save = useCommand(
  async () => {
    const body = { ...heading.value, ...terms.value };
    await api.put('/api/admin/shows/{showId}', { params: { path: { showId: show.id } }, body });
    emit('changed');
  },
  () => common('saved'),
);
</script>

<template>
  <el-form label-position="top" class="card" @submit.prevent="save.run()">
    <HeadingFields v-model="heading" :time-zone="show.timeZone" />
    <TermsFields v-model="terms" />
    <el-button type="primary" native-type="submit" :loading="save.busy">{{ common('save') }}</el-button>
  </el-form>
</template>

<style scoped>
form {
  max-width: 860px;
}
</style>
