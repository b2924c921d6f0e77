import type { RouteRecordRaw } from 'vue-router';
import { keepWalletReady } from './wallet';

const walletPage = (): Promise<object> => import('./WalletPage.vue');
const ticketPage = (): Promise<object> => import('./TicketPage.vue');
keepWalletReady([walletPage, ticketPage]);

export const routes: RouteRecordRaw[] = [
  {
    path: '/tickets',
    component: walletPage,
    meta: { title: { zh: '票夹', en: 'Tickets' }, tab: { icon: 'coupon-o', order: 50 } },
  },
  { path: '/tickets/:ticketId', component: ticketPage, props: true, meta: { title: { zh: '电子票', en: 'Ticket' } } },
];
