import { Injectable } from '@nestjs/common';
import { AppDefinition } from '../app-definition';
import { ServiceConfig } from '../config';
import { inTrace, newSpanId, type Trace } from '../trace';
import type { Cause, SpanExport } from './span-export';

/** Runs work in its trace. With an OTLP address configured, the work is also reported as a span. */
@Injectable()
export class Spans {
  private export?: SpanExport;

  constructor(
    private readonly app: AppDefinition,
    private readonly config: ServiceConfig,
  ) {}

  async onModuleInit(): Promise<void> {
    if (!this.config.otlpUrl) return;
    const { SpanExport } = await import('./span-export');
    this.export = new SpanExport(this.app.name, this.config.otlpUrl);
  }

  within<T>(cause: Cause, name: string, trace: Trace, work: () => Promise<T>): Promise<T> {
    if (!this.export || trace.isUnsampled) return inTrace(trace, work);
    const startedAt = performance.now();
    const spanId = (trace.spanId = newSpanId());
    return inTrace(trace, work).finally(() => {
      // Work that never needed an id called nobody and emitted nothing, like the losers of a sale.
      const { id: traceId, parentId } = trace;
      if (traceId) this.export?.add({ cause, name, traceId, spanId, parentId, startedAt });
    });
  }

  async onApplicationShutdown(): Promise<void> {
    await this.export?.stop();
  }
}
