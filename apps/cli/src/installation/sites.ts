import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** `appsFolder` is the apps/ of a checkout or of the installed package. */
export function builtSites(appsFolder: string): Record<string, string> {
  const sites = Object.entries({ '/': 'h5', '/admin/': 'admin', '/gate/': 'gate' });
  const folders = sites.map(([prefix, site]) => [prefix, join(appsFolder, site, 'dist')] as const);
  return Object.fromEntries(folders.filter(([, folder]) => existsSync(folder)));
}

export function describeSites(url: string): string {
  return [`  Fans       ${url}/`, `  Console    ${url}/admin/`, `  Gate       ${url}/gate/`].join('\n');
}
