import { ExportJob, ShowExportRequest } from '../exports';
import { routesOf } from '../route';

const route = routesOf('order');
const start = { method: 'POST', idempotent: true, body: ShowExportRequest, reply: ExportJob } as const;

export const exportOrders = route({
  ...start,
  path: '/api/admin/order-exports',
  summary: "Export a show's orders of every status",
  access: ['operator', 'finance'],
});

export const exportAttendees = route({
  ...start,
  path: '/api/admin/attendee-exports',
  summary: "Export a show's attendees, masked",
  access: ['operator', 'support'],
});

export const exportUnmaskedAttendees = route({
  ...start,
  path: '/api/admin/unmasked-attendee-exports',
  summary: "Export a show's attendees with their names and documents in the clear",
  access: ['administrator'],
  audit: 'unmasking',
});
