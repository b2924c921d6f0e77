import { once } from 'node:events';
import { createServer } from 'node:net';

/** Says so now, rather than after the databases have started. */
export async function requireFreePort(host: string, port: number): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(port, host);
  try {
    await once(probe, 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new Error(`Port ${port} is taken. Choose another with --port`, { cause: error });
    throw new Error(`Cannot listen on port ${port}: ${message}`, { cause: error });
  }
  await once(probe.close(), 'close');
}
