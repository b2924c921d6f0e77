import type { Words } from '@frontrow/web';
import type { Component } from 'vue';
import type { Router } from 'vue-router';
import type { Role } from '@/shared';

const groups = {
  events: { zh: '赛事', en: 'Events' },
  sales: { zh: '票务', en: 'Ticketing' },
  doors: { zh: '现场', en: 'On the day' },
  support: { zh: '客服', en: 'Support' },
  finance: { zh: '财务', en: 'Finance' },
  system: { zh: '系统', en: 'System' },
  account: { zh: '我的', en: 'You' },
} satisfies Record<string, Words>;

declare module 'vue-router' {
  interface RouteMeta {
    /** Who gets the route besides administrators. A child route without it follows its parent. */
    roles?: Role[];
    title?: Words;
    /** Puts the route in the menu, under its title. */
    nav?: { group: keyof typeof groups; icon: Component; order: number };
  }
}

export interface MenuGroup {
  name: Words;
  links: { path: string; title: Words; icon: Component }[];
}

/** The menu of the routes that are loaded now. */
export function menuOf(router: Router): MenuGroup[] {
  const links = router
    .getRoutes()
    .flatMap(({ path, meta: { nav, title } }) => (nav && title ? [{ ...nav, path, title }] : []))
    .sort((a, b) => a.order - b.order);
  return Object.entries(groups)
    .map(([group, name]) => ({ name, links: links.filter((link) => link.group === group) }))
    .filter((group) => group.links.length > 0);
}
