import { AppDefinition } from '@frontrow/service';
import { GatewayConfig } from './config';
import { routing } from './routing/routing.feature';
import { sites } from './sites/sites.feature';
import { spectators } from './spectators/spectators.feature';

export { Upstreams } from './routing/upstreams';
export { Upgrades } from './spectators/upgrades';

export const gatewayApp = new AppDefinition('gateway', GatewayConfig, [routing, sites, spectators]);
