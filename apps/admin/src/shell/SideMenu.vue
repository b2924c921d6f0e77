<script setup lang="ts">
import { SwitchButton } from '@element-plus/icons-vue';
import { say, signOut } from '@frontrow/web';
import { computed } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { useStaff } from '@/shared';
import BrandMark from './BrandMark.vue';
import LanguageSwitch from './LanguageSwitch.vue';
import { t } from './messages';
import { menuOf } from './navigation';

defineEmits<{ leave: [] }>();

const [route, router, staff] = [useRoute(), useRouter(), useStaff()];
const menu = computed(() => (staff.me ? menuOf(router) : []));
/** The longest link that the address lies under, so that a venue's page lights up "Venues". */
const current = computed(
  () =>
    menu.value
      .flatMap(({ links }) => links.map(({ path }) => path))
      .filter((path) => `${route.path}/`.startsWith(`${path}/`))
      .sort((a, b) => b.length - a.length)[0],
);
</script>

<template>
  <div class="menu">
    <BrandMark class="brand" @click="$emit('leave')" />
    <nav :aria-label="t('menu')">
      <template v-for="{ name, links } in menu" :key="name.en">
        <p class="muted">{{ say(name) }}</p>
        <RouterLink
          v-for="{ path, title, icon } in links"
          :key="path"
          :to="path"
          :class="{ current: path === current }"
          @click="$emit('leave')"
        >
          <el-icon :size="16"><component :is="icon" /></el-icon>{{ say(title) }}
        </RouterLink>
      </template>
    </nav>
    <footer>
      <strong>{{ staff.me?.name }}</strong>
      <LanguageSwitch />
      <el-button text :icon="SwitchButton" :title="t('signOut')" :aria-label="t('signOut')" @click="signOut" />
    </footer>
  </div>
</template>

<style scoped>
.menu {
  display: flex;
  flex-direction: column;
  height: 100%;
}

.brand {
  padding: 20px 20px 8px;
}

nav {
  flex: 1;
  padding: 0 10px 12px;
  overflow-y: auto;
  scrollbar-width: thin;
}

nav p {
  margin: 14px 10px 4px;
  font-size: 12px;
}

nav a {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 6px 10px;
  border-radius: 8px;
  color: var(--el-text-color-regular);
}

nav a:hover {
  background: var(--page);
}

nav a.current {
  background: var(--el-color-primary-light-9);
  color: var(--el-color-primary);
  font-weight: 600;
}

footer {
  display: flex;
  align-items: center;
  padding: 10px 8px 10px 20px;
  border-top: 1px solid var(--line);
}

footer strong {
  flex: 1;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

footer .el-button {
  margin: 0;
  padding: 8px;
}
</style>
