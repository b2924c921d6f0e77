import type { Words } from '@frontrow/contracts';
import type { ExportRequest, StartExportRoute } from '@frontrow/contracts/exports';
import type { OutputTable } from '@frontrow/sheets';
import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';

export interface ExportTable extends Omit<OutputTable, 'header'> {
  /** The file's name, without its ending. */
  name: string;
  header: Words[];
  /** For the progress bar only. */
  rowCount?: number;
}

/** `rows` should read by cursor, a thousand or so at a time: it is asked only as fast as the file is stored. */
export interface Exporter<Request extends ExportRequest = ExportRequest> {
  open(request: Request): Promise<ExportTable>;
}

/** Marks the provider that makes the tables which this route asks for. */
export const ExporterOf = DiscoveryService.createDecorator<StartExportRoute>();

@Injectable()
export class Exporters {
  constructor(private readonly discovery: DiscoveryService) {}

  /** An export's kind is the path of the route that started it. */
  find(kind: string): { route: StartExportRoute; exporter: Exporter } {
    for (const provider of this.discovery.getProviders({ metadataKey: ExporterOf.KEY })) {
      const route = this.discovery.getMetadataByDecorator(ExporterOf, provider);
      if (route?.path === kind) return { route, exporter: provider.instance };
    }
    throw new Error(`No provider is marked as the exporter of ${kind}.`);
  }
}
