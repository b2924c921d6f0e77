import type { Refusal, ReplyOf, Route, RouteSpec } from '@frontrow/contracts';
import { DiscoveryService } from '@nestjs/core';
import type { Call } from './call';
import type { Encoded, RawReply } from './encoded';

type Reply<R extends RouteSpec> = R extends { reply: string } ? never : ReplyOf<Route<R>>;
export type Answer<R extends RouteSpec> = Reply<R> | Refusal | Encoded | RawReply;
type Handler<R extends RouteSpec> = (call: Call<R>) => Answer<R> | Promise<Answer<R>>;
type Serving<R extends RouteSpec> = <H extends Handler<R>>(
  target: object,
  name: string,
  descriptor: TypedPropertyDescriptor<H>,
) => void;

export const ServedRoute = DiscoveryService.createDecorator<RouteSpec>();

/** Makes a controller method the handler of a declared route; the compiler holds it to the declaration. */
export function Serve<R extends RouteSpec>(route: R): Serving<R> {
  return ServedRoute(route);
}
