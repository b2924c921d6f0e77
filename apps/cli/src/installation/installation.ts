import { fieldsOf, type DomainApp } from '@frontrow/contracts';
import type { SandboxSettings } from '@frontrow/sandbox';
import type { AppDefinition, ServiceConfig } from '@frontrow/service';

type Place = Pick<ServiceConfig, 'host' | 'port' | 'peers' | 'background'>;

/** The settings of the outside services. The sandbox's have the same form as the real ones. */
export type OutsideServices = Partial<SandboxSettings>;

/** Everything that the apps of one installation are configured from. */
export interface Installation extends Omit<ServiceConfig, keyof Place | 'databaseUrl'>, OutsideServices {
  databaseUrls: Partial<Record<DomainApp, string>>;
  sites: Record<string, string>;
  webhookNetworks?: string[];
}

/** An app is given only the fields that its config declares, and only its own database account. */
export function configFor(app: AppDefinition, installation: Installation, place: Place): ServiceConfig {
  const offered = { ...installation, ...place, databaseUrl: installation.databaseUrls[app.name as DomainApp] };
  const declared = fieldsOf(app.config);
  return Object.fromEntries(Object.entries(offered).filter(([name]) => declared.has(name))) as unknown as ServiceConfig;
}
