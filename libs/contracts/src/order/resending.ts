import { routesOf } from '../route';

const route = routesOf('order');

export const resendOrderEvents = route({
  method: 'POST',
  path: '/internal/orders/:orderId/events',
  summary: 'Send again the events that other apps have yet to act on',
  access: 'service',
});
