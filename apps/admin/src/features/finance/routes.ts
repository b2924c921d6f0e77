import { Calendar, CreditCard, Notebook, RefreshLeft, TrendCharts, Warning } from '@element-plus/icons-vue';
import type { Component } from 'vue';
import type { RouteMeta, RouteRecordRaw } from 'vue-router';

function page(order: number, icon: Component, zh: string, en: string): RouteMeta {
  return { roles: ['finance'], title: { zh, en }, nav: { group: 'finance', icon, order } };
}

export const routes: RouteRecordRaw[] = [
  {
    path: '/reconciliation',
    component: () => import('./reconciliation/CalendarPage.vue'),
    meta: page(10, Calendar, '对账', 'Reconciliation'),
  },
  {
    path: '/reconciliation/:day',
    component: () => import('./reconciliation/DayPage.vue'),
    props: true,
    meta: { roles: ['finance'], title: { zh: '对账', en: 'Reconciliation' } },
  },
  {
    path: '/differences',
    component: () => import('./differences/DifferencesPage.vue'),
    meta: page(20, Warning, '差异', 'Differences'),
  },
  {
    path: '/settlement',
    component: () => import('./books/SettlementPage.vue'),
    meta: page(30, TrendCharts, '结算', 'Settlement'),
  },
  { path: '/ledger', component: () => import('./books/LedgerPage.vue'), meta: page(40, Notebook, '账簿', 'Ledger') },
  {
    path: '/outside-payments',
    component: () => import('./outside-payments/OutsidePaymentsPage.vue'),
    meta: { ...page(50, CreditCard, '线下收款', 'Outside payments'), roles: ['finance', 'operator'] },
  },
  {
    path: '/unpaid-refunds',
    component: () => import('./alerts/RefundsPage.vue'),
    meta: page(60, RefreshLeft, '未完成退款', 'Unpaid refunds'),
  },
];
