import { MetadataScanner, type DiscoverableDecorator } from '@nestjs/core';

export interface MarkedMethod<Mark, Argument, Result> {
  /** `Class.method` */
  name: string;
  mark: Mark;
  call(argument: Argument): Result;
}

/** The methods of these providers or controllers that carry a decorator, each with what the decorator was given. */
export function markedMethods<Mark, Argument, Result>(
  owners: { instance: unknown }[],
  { KEY }: DiscoverableDecorator<Mark>,
): MarkedMethod<Mark, Argument, Result>[] {
  return owners.flatMap(({ instance }) => {
    if (typeof instance !== 'object' || !instance) return [];
    return new MetadataScanner().getAllMethodNames(Object.getPrototypeOf(instance)).flatMap((name) => {
      const method = Reflect.get(instance, name) as (argument: Argument) => Result;
      const mark = Reflect.getMetadata(KEY, method) as Mark | undefined;
      return mark ? [{ name: `${instance.constructor.name}.${name}`, mark, call: method.bind(instance) }] : [];
    });
  });
}
