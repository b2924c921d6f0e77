import type { EventKind } from '@frontrow/contracts';
import { Catch, UseFilters, type RpcExceptionFilter } from '@nestjs/common';
import { Ctx, EventPattern, Payload } from '@nestjs/microservices';
import { throwError, type Observable } from 'rxjs';
import type { Delivery } from './delivery';

/** Nest would swap a handler's error for "Internal server error", and a dead letter must name its cause. */
@Catch()
class KeepError implements RpcExceptionFilter {
  catch(error: unknown): Observable<never> {
    return throwError(() => error);
  }
}

type Handling<Event> = <Handler extends (event: Event, delivery: Delivery) => Promise<void>>(
  target: object,
  method: string,
  descriptor: TypedPropertyDescriptor<Handler>,
) => void;

/**
 * Makes a controller method a handler of an event. It must expect repeats and any order: it writes through
 * `delivery.once`, and throws to be tried again later. The method's name is part of what is stored as handled.
 */
export function On<Event extends object>(kind: EventKind<Event>): Handling<Event> {
  return (target, method, descriptor) => {
    Payload()(target, method, 0);
    Ctx()(target, method, 1);
    UseFilters(new KeepError())(target, method, descriptor);
    EventPattern(`${kind.type}:${method}`, { topic: kind.topic, type: kind.type })(target, method, descriptor);
  };
}
