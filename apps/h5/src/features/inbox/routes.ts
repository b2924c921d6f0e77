import type { RouteRecordRaw } from 'vue-router';
import UnreadBadge from './UnreadBadge.vue';

export const routes: RouteRecordRaw[] = [
  {
    path: '/inbox',
    component: () => import('./InboxPage.vue'),
    meta: { title: { zh: '消息', en: 'Inbox' }, tab: { icon: 'bell', order: 70, badge: UnreadBadge } },
  },
];
