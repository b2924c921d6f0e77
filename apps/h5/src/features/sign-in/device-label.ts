/** Enough for a fan to tell their devices apart, such as "Android · WeChat". */
export function deviceLabel(): string | undefined {
  const { userAgent } = navigator;
  const system = ['iPhone', 'iPad', 'Harmony', 'Android', 'Windows', 'Mac', 'Linux'].find((name) =>
    userAgent.includes(name),
  );
  return system && userAgent.includes('MicroMessenger') ? `${system} · WeChat` : system;
}
