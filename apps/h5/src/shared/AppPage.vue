<script setup lang="ts">
import { say } from '@frontrow/web';
import { useRouter } from 'vue-router';
import { common } from './messages';

/** `title` is the route's by default. `back` is where the arrow leads someone who arrived by a link. */
const { back = '/' } = defineProps<{ title?: string; back?: string; wide?: boolean }>();
/** `actions` stand beside the title, and `bar` stays at the foot of the screen. */
defineSlots<{ default(): unknown; actions?(): unknown; bar?(): unknown }>();
const router = useRouter();

function goBack(): void {
  if (router.options.history.state.back) router.back();
  else void router.replace(back);
}
</script>

<template>
  <main class="page" :class="{ wide }">
    <div class="heading row" :class="{ inner: !$route.meta.tab }">
      <button v-if="!$route.meta.tab" class="icon-button" :aria-label="common('back')" @click="goBack">
        <van-icon name="arrow-left" aria-hidden="true" />
      </button>
      <h1 class="grow van-ellipsis">{{ title ?? ($route.meta.title && say($route.meta.title)) }}</h1>
      <slot name="actions" />
    </div>
    <div class="body stack"><slot /></div>
    <div v-if="$slots.bar" class="bar stack"><slot name="bar" /></div>
  </main>
</template>

<style scoped>
.page {
  display: flex;
  flex: 1;
  flex-direction: column;
  width: 100%;
  max-width: 640px;
  margin: 0 auto;
}

.wide {
  max-width: 1120px;
}

.heading {
  min-height: 56px;
  padding: 0 16px;
}

h1 {
  font: 700 32px/1.3 var(--display-font);
  text-transform: uppercase;
}

.inner {
  position: sticky;
  z-index: 5;
  top: 0;
  gap: 4px;
  padding-left: 4px;
  background: var(--page);
}

.inner h1 {
  font: 600 17px var(--body-font);
  text-transform: none;
}

.body {
  flex: 1;
  padding: 4px 16px 24px;
}

.bar {
  position: sticky;
  z-index: 5;
  bottom: 0;
  gap: 10px;
  padding: 12px 16px calc(12px + var(--safe-bottom));
  border-top: 1px solid var(--line);
  background: var(--surface);
}

.bar:empty {
  display: none;
}

@media (min-width: 768px) {
  .page {
    padding: 16px 0;
  }

  .body {
    flex: none;
  }

  .bar {
    bottom: 16px;
    margin: 0 16px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: 0 0 24px 12px var(--page);
  }
}
</style>
