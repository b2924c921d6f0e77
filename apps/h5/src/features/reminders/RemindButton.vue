<script setup lang="ts">
import { api, signedIn, signInFrom, useAction, useLoad } from '@frontrow/web';
import { useNudges } from '@frontrow/web/live';
import { onMounted } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { ErrorNote } from '@/shared';
import { t } from './messages';

const { showId } = defineProps<{ showId: string }>();
const [route, router] = [useRoute(), useRouter()];
const params = { path: { showId } };
const reminder = useLoad(
  async () => (signedIn.value ? api.get('/api/shows/{showId}/reminder', { params }) : undefined),
  signedIn,
);
useNudges(['follows'], reminder.reload);

const change = useAction(async (wanted: boolean) => {
  if (!signedIn.value) return void (await router.push(signInFrom(`${route.path}?remind`)));
  await api.put('/api/shows/{showId}/reminder', { params, body: { wanted } });
  await reminder.reload();
});

// A fan who had to sign in first need not tap twice.
onMounted(async () => {
  if (!('remind' in route.query) || !signedIn.value) return;
  await router.replace(route.path);
  await change.run(true);
});
</script>

<template>
  <van-button
    block
    :icon="reminder.data?.wanted ? 'success' : 'bell'"
    :loading="change.busy"
    @click="change.run(!reminder.data?.wanted)"
  >
    {{ t(reminder.data?.wanted ? 'cancel' : 'remind') }}
  </van-button>
  <ErrorNote :error="change.error" />
</template>
