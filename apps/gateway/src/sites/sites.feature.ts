import fastifyStatic from '@fastify/static';
import { notFound } from '@frontrow/contracts';
import { send, type Feature } from '@frontrow/service';
import type { FastifyInstance } from 'fastify';
import { GatewayConfig } from '../config';

const SECURITY_HEADERS = {
  'content-security-policy': [
    "default-src 'self'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "worker-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'self'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; '),
  'x-content-type-options': 'nosniff',
  // WeChat's H5 payment refuses a browser that sends no referrer at all.
  'referrer-policy': 'strict-origin-when-cross-origin',
};

/** Serves the built sites. A path without a file extension is a page, and gets its site's index.html. */
export const sites: Feature = {
  async setUp(app) {
    const server = app.getHttpAdapter().getInstance() as unknown as FastifyInstance;
    await server.register(fastifyStatic, { serve: false, cacheControl: false, preCompressed: true });

    for (const [prefix, folder] of Object.entries(app.get(GatewayConfig).sites)) {
      if (prefix !== '/') server.get(prefix.slice(0, -1), (_request, reply) => reply.redirect(prefix));
      server.get<{ Params: { '*': string } }>(`${prefix}*`, (request, reply) => {
        const path = request.params['*'];
        if (/^(api|internal)\//.test(path)) return send(reply, notFound());
        // Vite names everything under assets/ by its content.
        const caching = path.startsWith('assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';
        reply.headers({ ...SECURITY_HEADERS, 'cache-control': caching });
        return reply.sendFile(/\.\w+$/.test(path) ? path : 'index.html', folder);
      });
    }
  },
};
