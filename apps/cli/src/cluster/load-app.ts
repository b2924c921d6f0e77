import type { AppName } from '@frontrow/contracts';
import type { AppDefinition } from '@frontrow/service';

/** A process loads only the app that it serves, and so starts sooner and keeps less in memory. */
export const loadApp = {
  gateway: async () => (await import('@frontrow/gateway')).gatewayApp,
  user: async () => (await import('@frontrow/user')).userApp,
  venue: async () => (await import('@frontrow/venue')).venueApp,
  match: async () => (await import('@frontrow/match')).matchApp,
  ticket: async () => (await import('@frontrow/ticket')).ticketApp,
  order: async () => (await import('@frontrow/order')).orderApp,
  payment: async () => (await import('@frontrow/payment')).paymentApp,
  notify: async () => (await import('@frontrow/notify')).notifyApp,
  live: async () => (await import('@frontrow/live')).liveApp,
} satisfies Record<AppName, () => Promise<AppDefinition>>;

export type ServedApp = keyof typeof loadApp;
export const servedApps = Object.keys(loadApp) as ServedApp[];
