<script setup lang="ts">
import { api, say, signedIn, signInFrom, signOut, useLoad } from '@frontrow/web';
import { useRouter } from 'vue-router';
import { AppPage, confirmAction } from '@/shared';
import { t } from './messages';
import { linksIn } from './navigation';

const links = linksIn(useRouter(), 'menu');
const account = useLoad(async () => (signedIn.value ? api.get('/api/account') : undefined), signedIn);

async function leave(): Promise<void> {
  if (await confirmAction(t('signOutQuestion'), t('signOut'))) await signOut();
}
</script>

<template>
  <AppPage>
    <section class="card row who">
      <van-icon v-if="signedIn" name="user" aria-hidden="true" class="avatar" />
      <div class="grow">
        <h2 class="display">{{ signedIn ? (account.data?.maskedPhone ?? t('welcome')) : t('guest') }}</h2>
        <p v-if="!signedIn" class="muted">{{ t('guestHint') }}</p>
      </div>
      <van-button v-if="!signedIn" type="primary" :to="signInFrom('/me')">{{ t('signIn') }}</van-button>
    </section>
    <ul class="card menu">
      <li v-for="link in links" :key="link.path">
        <RouterLink :to="link.path" class="row">
          <van-icon :name="link.icon" size="20" aria-hidden="true" />
          <span class="grow">{{ say(link.title) }}</span>
          <component :is="link.badge" v-if="link.badge" />
          <van-icon name="arrow" class="muted" aria-hidden="true" />
        </RouterLink>
      </li>
    </ul>
    <van-button v-if="signedIn" block @click="leave">{{ t('signOut') }}</van-button>
  </AppPage>
</template>

<style scoped>
.who {
  background: radial-gradient(120% 180% at 0 0, #33276d, var(--surface) 65%);
}

.who h2 {
  font-size: 24px;
}

.avatar {
  padding: 14px;
  border-radius: 50%;
  background: var(--accent);
  color: var(--on-accent);
  font-size: 24px;
}

.menu {
  padding: 0 16px;
}

.menu a {
  min-height: 54px;
}

li + li {
  border-top: 1px solid var(--line);
}
</style>
