import { AppDefinition } from '@frontrow/service';
import { GatewayConfig } from './config';
import { routing } from './routing/routing.feature';
import { sites } from './sites/sites.feature';

export { Upstreams } from './routing/upstreams';

export const gatewayApp = new AppDefinition('gateway', GatewayConfig, [routing, sites]);
