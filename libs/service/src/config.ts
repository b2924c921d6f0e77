import { Flag, Int, Json, OneOf, Text, type AppName } from '@frontrow/contracts';
import type { MasterKeys } from '@frontrow/secrets';

/** All that an app knows about where it runs. Only the launcher reads the environment. */
export class ServiceConfig {
  @Text({ min: 1 }) host!: string;
  @Int({ max: 65_535 }) port!: number;
  @Text({ pattern: /^https?:\/\/[^/]+$/, doc: 'The address that fans and payment channels reach.' }) publicUrl!: string;
  @Text({ pattern: /^[a-z][a-z0-9_]{0,22}$/, doc: 'Prefixes schemas, Redis keys and topics.' }) namespace!: string;
  @Text({ pattern: /^mysql:\/\//, optional: true, doc: "This app's own schema and account." }) databaseUrl?: string;
  @Text({ pattern: /^redis/ }) redisUrl!: string;
  @Text({ pattern: /^rocketmqs?:\/\/[^/]+:\d+$/, optional: true, doc: 'Without it, messages go by Redis Streams.' })
  rocketmqUrl?: string;
  @Text({ pattern: /^https?:\/\//, optional: true, doc: 'Where spans are sent, by OTLP over HTTP.' }) otlpUrl?: string;
  @Json({ doc: 'The addresses of each app.' }) peers!: Partial<Record<AppName, string[]>>;
  @Json() masterKeys!: MasterKeys;
  @Text({ list: true, doc: 'Addresses or ranges whose X-Forwarded-For is believed.' }) trustedProxies!: string[];
  @OneOf(['debug', 'info', 'warn', 'error', 'silent']) logLevel!: string;
  @Flag({ doc: 'Off for a command that only reads: no jobs run and no messages are handled.' }) background!: boolean;
}
