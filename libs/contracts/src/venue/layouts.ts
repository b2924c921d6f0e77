import { routesOf } from '../route';

const route = routesOf('venue');

export const readLayout = route({
  method: 'GET',
  path: '/api/layouts/:hash',
  summary: 'Read a seating layout. It never changes, so it can be cached for ever',
  access: 'anyone',
  reply: 'application/json',
});
