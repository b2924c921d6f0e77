import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/me',
    component: () => import('./MePage.vue'),
    meta: { open: true, title: { zh: '我的', en: 'Me' }, tab: { icon: 'user-o', order: 90 } },
  },
  {
    path: '/terms',
    component: () => import('./TermsPage.vue'),
    meta: { open: true, title: { zh: '购票条款', en: 'Terms of sale' }, menu: { icon: 'description-o', order: 90 } },
  },
  {
    path: '/:unknown(.*)*',
    component: () => import('./NotFoundPage.vue'),
    meta: { open: true, title: { zh: '页面不存在', en: 'Page not found' } },
  },
];
