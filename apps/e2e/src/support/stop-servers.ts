export default function stopServers(): Promise<void> {
  return (globalThis as unknown as { stopServers(): Promise<void> }).stopServers();
}
