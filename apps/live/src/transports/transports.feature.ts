import type { Feature } from '@frontrow/service';
import { AcceptSockets } from './accept-sockets';
import { TransportsController } from './transports.controller';

export const transports: Feature = {
  controllers: [TransportsController],
  providers: [AcceptSockets],
  setUp(app) {
    const sockets = app.get(AcceptSockets);
    app.getHttpServer().on('upgrade', (request, socket, head) => void sockets.accept(request, socket, head));
  },
};
