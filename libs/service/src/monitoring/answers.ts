import { Refusal, type RouteSpec } from '@frontrow/contracts';
import { Injectable } from '@nestjs/common';
import { Counter, Registry } from 'prom-client';

/** Counts answers by route and refusal code. A request costs two map lookups; labels are built only for a scrape. */
@Injectable()
export class Answers {
  private readonly unscraped = new Map<RouteSpec | undefined, Map<string, number>>();

  constructor(registry: Registry) {
    const counter: Counter = new Counter({
      name: 'frontrow_answers_total',
      help: 'Answers by route, with the code of the refusal or OK',
      labelNames: ['route', 'code'],
      registers: [registry],
      collect: () => {
        for (const [spec, codes] of this.unscraped) {
          const route = spec ? `${spec.method} ${spec.path}` : 'other';
          for (const [code, count] of codes) counter.inc({ route, code }, count);
          codes.clear();
        }
      },
    });
  }

  count(route: RouteSpec | undefined, answer: unknown): void {
    const code = answer instanceof Refusal ? answer.code : 'OK';
    let codes = this.unscraped.get(route);
    if (!codes) this.unscraped.set(route, (codes = new Map<string, number>()));
    codes.set(code, (codes.get(code) ?? 0) + 1);
  }
}
