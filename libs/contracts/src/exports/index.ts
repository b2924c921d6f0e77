import { Id, Int, OneOf, Text, type Shape } from '../fields';
import { refusal } from '../refusal';
import { roles, type Role, type Route, type RouteSpec } from '../route';
import { languages, type Language } from '../words';

export const tooManyExports = refusal('TOO_MANY_EXPORTS', 409, 'Wait for your other exports to finish.');
export const exportNotReady = refusal('EXPORT_NOT_READY', 409, 'The export has no file yet.');

/** Each of these declares the two routes of `exportRoutesOf`, and has the `backgroundExports` feature. */
export const exportingApps = ['order', 'payment', 'ticket'] as const;
export type ExportingApp = (typeof exportingApps)[number];

export const exportFormats = ['xlsx', 'csv'] as const;
export const exportStates = ['waiting', 'running', 'ready', 'failed'] as const;

/** The body of a route that starts an export extends this with what to include. */
export class ExportRequest {
  @OneOf(exportFormats) format!: (typeof exportFormats)[number];
  @OneOf(languages, { doc: 'Of the headings and names.' }) language!: Language;
}

export class ShowExportRequest extends ExportRequest {
  @Id() showId!: string;
}

export class ExportJob {
  @Id() id!: string;
  @OneOf(exportingApps) app!: ExportingApp;
  @OneOf(exportStates) state!: (typeof exportStates)[number];
  @Int() rowsDone!: number;
  @Int({ nullable: true, doc: 'An estimate, once there is one.' }) rowCount!: number | null;
  @Text({ nullable: true }) fileName!: string | null;
  @Text({ nullable: true, doc: 'Why it failed: TOO_MANY_ROWS or INTERNAL_ERROR.' }) problem!: string | null;
}

/** A route that starts an export. Its roles also decide who may download the file. */
export type StartExportRoute = Omit<Route, 'access' | 'body' | 'reply'> & {
  access: readonly Role[];
  body: Shape<ExportRequest>;
  reply: typeof ExportJob;
};

type JobRoute<Reply extends RouteSpec['reply']> = Route<
  { method: 'GET'; summary: string; access: readonly Role[]; reply: Reply } & JobPath
>;
type JobPath = { path: '/api/admin/exports/:exportId' };

export interface ExportRoutes {
  read: JobRoute<typeof ExportJob>;
  download: JobRoute<'application/octet-stream'>;
}

export function exportRoutesOf(app: ExportingApp): ExportRoutes {
  const route = <Reply extends RouteSpec['reply']>(tail: string, summary: string, reply: Reply): JobRoute<Reply> => {
    // The type keeps only what handlers and clients need from the path: the name of its parameter.
    const path = `/api/admin/exports/${app}/:exportId${tail}` as JobPath['path'];
    return { app, method: 'GET', path, summary, access: roles, reply };
  };
  return {
    read: route('', 'Read the progress of an export that I started', ExportJob),
    download: route('/file', 'Download an export that I started', 'application/octet-stream'),
  };
}
