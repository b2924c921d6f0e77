import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/membership',
    component: () => import('./MembershipPage.vue'),
    meta: { title: { zh: '会员等级', en: 'Membership' }, menu: { icon: 'medal-o', order: 25 } },
  },
];
