import { Id } from './fields';
import { PageQuery } from './page';

/** For the routes on which an app serves its facts, in the order of their ids. */
export class FactsQuery extends PageQuery {
  @Id({ optional: true, doc: 'Only the facts of this id.' }) only?: string;
}
