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
  VerificationConfiguration,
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
  @Text({ min: 1, doc: 'The address to listen on. Keep loopback behind a proxy on the same machine.' })
  host: string = '127.0.0.1';

  @Int({ min: 1, max: 65_535, doc: 'The public port.' })
  port: number = 3000;

  @Text({
    optional,
    pattern: /^https?:\/\/[^/\s]+\/?$/,
    doc: 'The address that fans and payment channels reach, without a path.',
  })
  publicUrl?: string;

  @Text({
    list: { max: 100 },
    pattern: /^[\da-f.:]+(\/\d+)?$/i,
    doc: 'Addresses or ranges whose X-Forwarded-For is believed.',
  })
  trustedProxies: string[] = [];

  @Text({
    optional,
    list: { max: 100 },
    pattern: /^[\da-f.:]+(\/\d+)?$/i,
    doc: 'Internal addresses or ranges that webhooks may reach.',
  })
  webhookNetworks?: string[];

  @OneOf(['debug', 'info', 'warn', 'error', 'silent'], { doc: 'Logs are JSON lines on standard error.' })
  logLevel: string = 'info';

  @Text({ pattern: /^[a-z][a-z0-9_]{0,22}$/, doc: 'Prefixes schemas, database accounts, Redis keys and topics.' })
  namespace: string = 'frontrow';

  @Text({
    optional,
    pattern: /^mysql:\/\/./,
    doc: "A MySQL administrator, who makes each app's schema and account. Without it, a private server runs.",
  })
  mysqlUrl?: string;

  @Nested(DatabaseUrls, { optional, doc: "The app's own schema and account, in a cluster." })
  databaseUrls?: Partial<Record<DomainApp, string>>;

  @Text({ optional, pattern: /^redis\S*:\/\/./, doc: 'Your own Redis. Without it, a private server runs.' })
  redisUrl?: string;

  @Text({
    optional,
    pattern: /^rocketmqs?:\/\/[^/]+:\d+$/,
    doc: "RocketMQ's proxy. Without it, messages go by Redis Streams.",
  })
  rocketmqUrl?: string;

  @Nested(PeerUrls, {
    optional,
    doc: "For `frontrow serve`: the address of the app's load balancer, or of each of its copies.",
  })
  peers?: Partial<Record<AppName, string[]>>;

  @Int({ optional, min: 1, max: 65_535, doc: 'Serves /metrics for Prometheus. One box serves it on loopback only.' })
  metricsPort?: number;

  @Text({ optional, pattern: /^https?:\/\/\S+$/, doc: 'Where to send OpenTelemetry traces.' })
  otlpUrl?: string;

  @Json({ optional, doc: 'The keys, for a cluster. One box generates its own in secrets.json.' })
  masterKeys?: MasterKeys;

  @Nested(AlipayConfiguration, { optional, doc: 'Without it, Alipay is not offered.' })
  alipay?: AlipayConfiguration;

  @Nested(WechatPayConfiguration, { optional, doc: 'Without it, WeChat Pay is not offered.' })
  wechatPay?: WechatPayConfiguration;

  @Nested(WechatAccountConfiguration, {
    optional,
    doc: 'A verified service account, for sign-in, payment and notices inside WeChat.',
  })
  wechatAccount?: WechatAccountConfiguration;

  @Nested(SmsConfiguration, { optional, doc: 'Aliyun SMS, for sign-in codes and notices.' })
  sms?: SmsConfiguration;

  @Nested(VerificationConfiguration, {
    optional,
    doc: 'Checks names against resident ID numbers, once the live setting `verifyAttendees` is on.',
  })
  verification?: VerificationConfiguration;
}
