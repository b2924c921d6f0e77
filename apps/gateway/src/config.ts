import { Json } from '@frontrow/contracts';
import { ServiceConfig } from '@frontrow/service';

export class GatewayConfig extends ServiceConfig {
  @Json({ doc: 'The folder of each built site, by the path that it is served at.' }) sites!: Record<string, string>;
}
