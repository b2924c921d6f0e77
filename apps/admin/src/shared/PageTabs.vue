<script setup lang="ts" generic="Subject">
import { say } from '@frontrow/web';
import { computed, defineAsyncComponent } from 'vue';
import { useRoute } from 'vue-router';
import type { PageTab } from './page-tab';
import { useStaff } from './staff';

/** For a route that ends in `/:tab?`. Other attributes go to the tab's component. */
const { tabs, subject } = defineProps<{ tabs: PageTab<Subject>[]; subject: Subject; basePath: string }>();
defineOptions({ inheritAttrs: false });

const route = useRoute();
const staff = useStaff();
const components = new Map(tabs.map(({ name, component }) => [name, defineAsyncComponent(component)]));
const shown = computed(() =>
  tabs
    .filter(({ roles, when }) => (!roles || staff.can(...roles)) && (when?.(subject) ?? true))
    .sort((a, b) => a.order - b.order),
);
const current = computed(
  () => (shown.value.find(({ name }) => name === route.params.tab) ?? shown.value[0])?.name ?? '',
);
</script>

<template>
  <el-tabs v-if="shown.length > 1" :model-value="current" @tab-change="$router.replace(`${basePath}/${$event}`)">
    <el-tab-pane v-for="{ name, title } in shown" :key="name" :name="name" :label="say(title)" />
  </el-tabs>
  <div><component :is="components.get(current)" v-bind="$attrs" /></div>
</template>
