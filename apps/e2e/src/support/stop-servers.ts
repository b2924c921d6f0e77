type Stop = () => Promise<void>;

/** On the global object, because jest may load this file once for the set-up and again for the teardown. */
export const stops = ((globalThis as { serverStops?: Stop[] }).serverStops ??= []);

export default async function stopServers(): Promise<void> {
  await Promise.all(stops.splice(0).map((stop) => stop()));
}
