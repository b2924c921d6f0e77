import { api, signedIn, useLoad, type Schemas } from '@frontrow/web';
import { useNudges } from '@frontrow/web/live';

export const follows = useLoad<Schemas['Follows'] | undefined>(
  async () => (signedIn.value ? api.get('/api/account/follows') : undefined),
  signedIn,
);

/** Keeps `follows` in step with the fan's other devices while a page is open. */
export function useFollows(): void {
  if (!follows.loading) void follows.reload();
  useNudges(['follows'], follows.reload);
}

export function isFollowed(subjectId: string | null): boolean {
  return follows.data?.subjectIds.includes(subjectId ?? '') ?? false;
}
