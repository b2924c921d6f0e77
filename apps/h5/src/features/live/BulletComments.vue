<script setup lang="ts">
import { api, signedIn, signInFrom, stored, useAction } from '@frontrow/web';
import { ref, useTemplateRef } from 'vue';
import { ErrorNote } from '@/shared';
import BulletLanes from './BulletLanes.vue';
import { t } from './messages';

const { matchId } = defineProps<{ matchId: string }>();
const lanes = useTemplateRef('lanes');
const text = ref('');

const send = useAction(async () => {
  const request = { params: { path: { matchId } }, body: { text: text.value } };
  const comment = await api.post('/api/matches/{matchId}/comments', request);
  lanes.value?.fire(comment, true);
  text.value = '';
});
</script>

<script lang="ts">
const isHidden = stored<boolean>('live-comments-hidden');
</script>

<template>
  <section class="card stack">
    <label class="row muted">
      <span class="grow">{{ t('showComments') }}</span>
      <input type="checkbox" :checked="!isHidden" @change="isHidden = !isHidden" />
    </label>
    <template v-if="!isHidden">
      <BulletLanes ref="lanes" :match-id="matchId" />
      <form v-if="signedIn" class="row" @submit.prevent="send.run()">
        <div class="field grow">
          <input
            v-model="text"
            maxlength="50"
            enterkeyhint="send"
            :placeholder="t('comment')"
            :aria-label="t('comment')"
          />
        </div>
        <van-button native-type="submit" :disabled="!text.trim()" :loading="send.busy">{{ t('send') }}</van-button>
      </form>
      <van-button v-else :to="signInFrom($route.path)">{{ t('signInToComment') }}</van-button>
      <ErrorNote :error="send.error" />
    </template>
  </section>
</template>

<style scoped>
section {
  --gap: 8px;
}
</style>
