<script setup lang="ts">
import { Aim } from '@element-plus/icons-vue';
import { removeShape } from '@frontrow/seat-map';
import { ref } from 'vue';
import { e } from './messages';
import PartDialog from './PartDialog.vue';
import type { PartKind } from './parts';
import type { Draft } from './use-draft';

defineProps<{ draft: Draft }>();
const pointing = defineModel<boolean>('pointing');

const kinds: PartKind[] = ['straight', 'curved', 'area', 'shape'];
const adding = ref<PartKind>();
</script>

<template>
  <section class="card">
    <h2>{{ e('build') }}</h2>
    <div class="buttons">
      <el-button v-for="kind in kinds" :key="kind" @click="adding = kind">{{ e(kind) }}</el-button>
      <el-button
        class="wide"
        :icon="Aim"
        :type="pointing ? 'primary' : undefined"
        :aria-pressed="pointing"
        @click="pointing = !pointing"
      >
        {{ e('focalPoint') }}
      </el-button>
    </div>
    <p v-if="pointing" class="hint">{{ e('focalHint') }}</p>
    <div class="row shapes">
      <template v-for="({ text }, index) in draft.layout.shapes" :key="index">
        <el-tag
          v-if="text"
          type="info"
          closable
          disable-transitions
          @close="draft.edit((layout) => removeShape(layout, index))"
        >
          {{ text.value.slice(0, 20) }}
        </el-tag>
      </template>
    </div>
    <PartDialog v-if="adding" :draft="draft" :kind="adding" @close="adding = undefined" />
  </section>
</template>

<style scoped>
.buttons {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 8px;
}

.buttons .el-button {
  margin: 0;
  padding-inline: 4px;
}

.wide {
  grid-column: 1 / -1;
}

.shapes {
  gap: 6px;
  max-height: 90px;
  margin-top: 10px;
  overflow-y: auto;
}
</style>
