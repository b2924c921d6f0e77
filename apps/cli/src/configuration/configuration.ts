import {
  domainApps,
  Int,
  Json,
  Nested,
  OneOf,
  Text,
  type AppName,
  type DomainApp,
  type Shape,
} from '@frontrow/contracts';
import type { MasterKeys } from '@frontrow/secrets';
import {
  AlipayConfiguration,
  SmsConfiguration,
  WechatAccountConfiguration,
  WechatPayConfiguration,
} from './outside-services';

const optional = true;

function oneFieldEach(apps: readonly AppName[], field: PropertyDecorator): Shape {
  const shape = class extends Object {};
  for (const app of apps) field(shape.prototype, app);
  return shape;
}

const DatabaseUrls = oneFieldEach(domainApps, Text({ optional, pattern: /^mysql:\/\/.+\/\w+/ }));
const PeerUrls = oneFieldEach(
  [...domainApps, 'live'],
  Text({ optional, list: { min: 1, max: 100 }, pattern: /^http:\/\/[^/\s]+$/ }),
);

/** All that an operator can set. Each field is a key of config.json, and a FRONTROW_ environment variable. */
export class Configuration {
  @Text({ min: 1 }) host: string = '127.0.0.1';
  @Int({ min: 1, max: 65_535 }) port: number = 3000;
  @Text({ optional, pattern: /^https?:\/\/[^/\s]+\/?$/ }) publicUrl?: string;
  @Text({ list: { max: 100 }, pattern: /^[\da-f.:]+(\/\d+)?$/i }) trustedProxies: string[] = [];
  /** Internal addresses or ranges that webhooks may reach. */
  @Text({ optional, list: { max: 100 }, pattern: /^[\da-f.:]+(\/\d+)?$/i }) webhookNetworks?: string[];
  @OneOf(['debug', 'info', 'warn', 'error', 'silent']) logLevel: string = 'info';
  @Text({ pattern: /^[a-z][a-z0-9_]{0,22}$/ }) namespace: string = 'frontrow';
  /** An administrator's, with which each app's schema and account are made. */
  @Text({ optional, pattern: /^mysql:\/\/./ }) mysqlUrl?: string;
  @Nested(DatabaseUrls, { optional }) databaseUrls?: Partial<Record<DomainApp, string>>;
  @Text({ optional, pattern: /^redis\S*:\/\/./ }) redisUrl?: string;
  @Text({ optional, pattern: /^rocketmqs?:\/\/[^/]+:\d+$/ }) rocketmqUrl?: string;
  /** For `frontrow serve`: the address of each app's load balancer, or of each of its copies. */
  @Nested(PeerUrls, { optional }) peers?: Partial<Record<AppName, string[]>>;
  @Int({ optional, min: 1, max: 65_535 }) metricsPort?: number;
  @Text({ optional, pattern: /^https?:\/\/\S+$/ }) otlpUrl?: string;
  @Json({ optional }) masterKeys?: MasterKeys;
  @Nested(AlipayConfiguration, { optional }) alipay?: AlipayConfiguration;
  @Nested(WechatPayConfiguration, { optional }) wechatPay?: WechatPayConfiguration;
  @Nested(WechatAccountConfiguration, { optional }) wechatAccount?: WechatAccountConfiguration;
  @Nested(SmsConfiguration, { optional }) sms?: SmsConfiguration;
}
