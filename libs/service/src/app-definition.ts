import type { AppName, Shape } from '@frontrow/contracts';
import type { Schema } from '@frontrow/database';
import type { Provider, Type } from '@nestjs/common';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { ServiceConfig } from './config';

/** What one folder of an app contributes to it. */
export interface Feature extends Schema {
  controllers?: Type[];
  providers?: Provider[];
  /** Runs before the app listens. */
  setUp?(app: NestFastifyApplication): void | Promise<void>;
}

export class AppDefinition<Config extends ServiceConfig = ServiceConfig> {
  constructor(
    readonly name: AppName,
    readonly config: Shape<Config>,
    readonly features: Feature[],
  ) {}

  get schema(): Schema {
    return {
      entities: this.features.flatMap(({ entities = [] }) => entities),
      migrations: this.features.flatMap(({ migrations = [] }) => migrations),
    };
  }
}
