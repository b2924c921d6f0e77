import type { RouteRecordRaw } from 'vue-router';
import SignInPage from './SignInPage.vue';

export const routes: RouteRecordRaw[] = [{ path: '/sign-in', component: SignInPage }];
