<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { common } from './messages';

defineProps<{ title: string }>();
const open = defineModel<boolean>({ required: true });
const sheet = useTemplateRef('sheet');
</script>

<template>
  <van-popup
    v-model:show="open"
    position="bottom"
    class="bottom-sheet"
    round
    teleport="body"
    destroy-on-close
    :close-on-click-overlay="false"
    :aria-label="title"
    @opened="sheet?.contains(sheet.ownerDocument.activeElement) || sheet?.focus()"
    @click-overlay="open = false"
    @keydown.esc="open = false"
  >
    <div ref="sheet" class="stack" tabindex="-1">
      <div class="row">
        <h2 class="grow">{{ title }}</h2>
        <button type="button" class="icon-button" :aria-label="common('close')" @click="open = false">
          <van-icon name="cross" aria-hidden="true" />
        </button>
      </div>
      <slot />
    </div>
  </van-popup>
</template>

<style>
.van-popup.bottom-sheet {
  right: 0;
  max-width: 560px;
  max-height: 90%;
  margin: auto;
  padding: 12px 16px calc(20px + var(--safe-bottom));
}

.van-popup.bottom-sheet > div:focus {
  outline: none;
}
</style>
