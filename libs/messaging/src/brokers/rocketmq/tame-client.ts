import { Duplex } from 'node:stream';
import type { BaseClient } from 'rocketmq-client-nodejs';

type Telemetry = ReturnType<BaseClient['createTelemetryStream']>;

const ignore = (): void => undefined;

/** Without one the client writes to the home folder, and without `debug` it fails in the middle of a commit. */
export const silentLogger = { debug: ignore, info: ignore, warn: ignore, error: ignore };

/**
 * Makes a client of rocketmq-client-nodejs 1.0.8 safe to lose. Returns the function that closes it for good.
 * As it comes, it reopens its telemetry stream for ever, even after shutdown; ends the process if that stream fails
 * after its listeners were removed; and leaves its timers running if the broker is away at shutdown.
 */
export function tame(client: BaseClient, onBroken: (cause: unknown) => void): (isBroken: boolean) => Promise<void> {
  const streams: Telemetry[] = [];
  let isClosed = false;

  const openStream = client.createTelemetryStream.bind(client);
  client.createTelemetryStream = (endpoints) => {
    if (isClosed) return new Duplex({ objectMode: true, read: ignore, write: ignore }) as unknown as Telemetry;
    const stream = openStream(endpoints);
    const removeAll = stream.removeAllListeners.bind(stream);
    stream.removeAllListeners = () => removeAll().on('error', ignore);
    streams.push(stream);
    return stream.on('error', onBroken).on('end', () => onBroken(new Error('The proxy ended the session.')));
  };
  // Its own retries would keep a failing gRPC channel alive, whose back-off grows to two minutes.
  Object.assign(client, { sleep: () => Promise.reject(new Error('The proxy is away, or lacks the topic.')) });

  return async (isBroken) => {
    isClosed = true;
    const withoutFarewell = (): Promise<void> => Object.assign(client, { getTotalRouteEndpoints: () => [] }).shutdown();
    await (isBroken ? withoutFarewell() : client.shutdown().catch(withoutFarewell));
    for (const stream of streams) stream.cancel();
  };
}
