import { ExportJob, exportRoutesOf, ShowExportRequest } from '../exports';
import { routesOf } from '../route';

const route = routesOf('ticket');

export const { read: readTicketExport, download: downloadTicketExport } = exportRoutesOf('ticket');

export const exportScans = route({
  method: 'POST',
  path: '/api/admin/scan-exports',
  summary: "Export a show's scans",
  access: ['operator', 'support'],
  idempotent: true,
  body: ShowExportRequest,
  reply: ExportJob,
});
