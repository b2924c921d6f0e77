import type { RouteRecordRaw } from 'vue-router';
import HomePage from './HomePage.vue';
import NotFoundPage from './NotFoundPage.vue';
import SignInPage from './SignInPage.vue';

export const routes: RouteRecordRaw[] = [
  { path: '/', component: HomePage },
  { path: '/sign-in', component: SignInPage, meta: { title: { zh: '登录', en: 'Sign in' } } },
  { path: '/:unknown(.*)*', component: NotFoundPage },
];
