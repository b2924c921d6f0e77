import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AppName } from '@frontrow/contracts';

/** How a request gets from the public port to its app. */
export abstract class Upstreams {
  abstract forward(app: AppName, request: IncomingMessage, response: ServerResponse): void;
}
