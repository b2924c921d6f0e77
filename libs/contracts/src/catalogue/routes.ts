import * as live from '../live';
import * as match from '../match';
import * as notify from '../notify';
import * as order from '../order';
import * as payment from '../payment';
import type { Route } from '../route';
import * as ticket from '../ticket';
import * as user from '../user';
import * as venue from '../venue';

function isRoute(declaration: unknown): declaration is Route {
  return typeof declaration === 'object' && declaration !== null && 'app' in declaration && 'path' in declaration;
}

const declarations = [user, match, venue, ticket, order, payment, notify, live].flatMap((app) =>
  Object.entries<unknown>(app),
);

/** Everything that the public port serves, under the name that it is declared with. */
export const publicRoutes: (Route & { name: string })[] = declarations.flatMap(([name, declaration]) =>
  isRoute(declaration) && declaration.path.startsWith('/api/') ? [{ ...declaration, name }] : [],
);
