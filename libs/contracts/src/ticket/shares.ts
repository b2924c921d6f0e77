import { Text } from '../fields';
import { routesOf } from '../route';
import { SharedTicket } from './tickets';

const route = routesOf('ticket');

export class ShareLink {
  @Text({ doc: 'Whoever opens it can show the ticket.' }) url!: string;
}

export const shareTicket = route({
  method: 'PUT',
  path: '/api/tickets/:ticketId/share',
  summary: 'Get the link that shows one of my tickets to a friend. It stays the same until it is revoked',
  access: 'fan',
  reply: ShareLink,
});

export const revokeShare = route({
  method: 'DELETE',
  path: '/api/tickets/:ticketId/share',
  summary: "Revoke my ticket's link, and every code that it has given out",
  access: 'fan',
});

export const shareAnyTicket = route({
  method: 'PUT',
  path: '/api/admin/tickets/:ticketId/share',
  summary: 'Get the link that shows a ticket to its guest',
  access: ['operator', 'support'],
  reply: ShareLink,
});

export const revokeAnyShare = route({
  method: 'DELETE',
  path: '/api/admin/tickets/:ticketId/share',
  summary: "Revoke a ticket's link",
  access: ['operator', 'support'],
});

export const readSharedTicket = route({
  method: 'GET',
  path: '/api/shared-tickets/:token',
  summary: 'Read the ticket behind a share link',
  access: 'anyone',
  reply: SharedTicket,
});
