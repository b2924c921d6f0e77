import type { Words } from '@frontrow/web';
import type { Component } from 'vue';
import type { Router } from 'vue-router';

interface Entry {
  /** The name of a Vant icon. */
  icon: string;
  order: number;
  /** Shown beside the title, such as a count of unread messages. */
  badge?: Component;
}

declare module 'vue-router' {
  interface RouteMeta {
    title?: Words;
    /** Puts the route in the tab bar, under its title. */
    tab?: Entry;
    /** Puts the route in the menu of the Me page. */
    menu?: Entry;
    /** Leaves out the site's header and footer, for a page that fills the screen. */
    bare?: boolean;
  }
}

export function linksIn(router: Router, place: 'tab' | 'menu'): (Entry & { path: string; title: Words })[] {
  return router
    .getRoutes()
    .flatMap(({ path, meta: { title, [place]: entry } }) => (entry && title ? [{ ...entry, path, title }] : []))
    .sort((a, b) => a.order - b.order);
}
