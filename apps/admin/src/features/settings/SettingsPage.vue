<script setup lang="ts">
import { api, useLoad } from '@frontrow/web';
import { computed, ref } from 'vue';
import { AsyncState, common, PageHeader, useCommand } from '@/shared';
import { readDeclaredSettings, type Name, type Value } from './declared-settings';
import { groups } from './labels';
import { t } from './messages';
import SettingInput from './SettingInput.vue';

const saved = ref({} as Record<Name, Value>);
const typed = ref({} as Record<Name, Value>);

const form = useLoad(async () => {
  const [declared, values] = await Promise.all([readDeclaredSettings(), api.get('/api/admin/settings')]);
  [saved.value, typed.value] = [values, { ...values }];
  return groups
    .map((group) => ({ group, settings: declared.filter((setting) => setting.group === group) }))
    .filter(({ settings }) => settings.length > 0);
});

/** Only these are sent, so that two people who change different settings do not undo each other. */
const changes = computed(() =>
  Object.entries(typed.value).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(saved.value[name as Name]),
  ),
);

const save = useCommand(
  async () => {
    const sent = { ...typed.value };
    await api.put('/api/admin/settings', { body: { changes: Object.fromEntries(changes.value) } });
    saved.value = sent;
  },
  () => common('saved'),
);
</script>

<template>
  <PageHeader :title="t('settings')" :subtitle="t('hint')" />
  <AsyncState v-slot="{ data }" :load="form">
    <el-form class="stack narrow" label-position="top" novalidate @submit.prevent="save.run()">
      <section v-for="{ group, settings } in data" :key="group" class="card">
        <h2>{{ t(group) }}</h2>
        <div class="grid">
          <SettingInput
            v-for="setting in settings"
            :key="setting.name"
            v-model="typed[setting.name]"
            :setting="setting"
          />
        </div>
      </section>
      <footer v-if="changes.length > 0" class="card row spread">
        {{ t('changed', { count: changes.length }) }}
        <el-button type="primary" native-type="submit" :loading="save.busy">{{ common('save') }}</el-button>
      </footer>
    </el-form>
  </AsyncState>
</template>

<style scoped>
.grid {
  gap: 0 20px;
}

footer {
  position: sticky;
  bottom: 12px;
  z-index: 2;
  padding-block: 12px;
  box-shadow: 0 8px 28px rgb(20 50 45 / 16%);
}
</style>
