<script setup lang="ts">
import { api, explain, say, signedIn, signInFrom, useAction, type Schemas } from '@frontrow/web';
import { showToast } from 'vant';
import { computed } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { follows, isFollowed } from './follows';
import { t } from './messages';

/** For a match, unless it is given a `team`. */
const { subjectId } = defineProps<{ subjectId: string; team?: Schemas['Slot'] }>();
const [route, router] = [useRoute(), useRouter()];
const isOn = computed(() => isFollowed(subjectId));

const toggle = useAction(async () => {
  if (!signedIn.value) return router.push(signInFrom(route.path));
  const request = { params: { path: { subjectId } }, body: { wanted: !isOn.value } };
  await api.put('/api/account/follows/{subjectId}', request).then(follows.reload, (error) => showToast(explain(error)));
});
</script>

<template>
  <button :aria-pressed="isOn" @click="toggle.run()">
    <van-icon :name="isOn ? 'star' : 'star-o'" role="img" :aria-label="team ? say(team.name) : t('thisMatch')" />
    {{ t(isOn ? 'following' : 'follow') }}
  </button>
</template>

<style scoped>
button {
  min-height: 32px;
  padding: 0 12px;
  border: 1px solid var(--line);
  border-radius: 999px;
  background: none;
  color: var(--muted);
  font: 600 12px var(--body-font);
  white-space: nowrap;
  cursor: pointer;
}

[aria-pressed='true'] {
  border-color: currentColor;
  color: var(--accent);
}
</style>
