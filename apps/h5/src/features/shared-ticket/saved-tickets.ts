import { api, isRefusal, nowMs, stored, type Schemas } from '@frontrow/web';

type SharedTicket = Schemas['SharedTicket'];

/** By token, so that a friend can show the ticket with no signal. */
export const savedTickets = stored<Record<string, SharedTicket>>('shared-tickets');

function save(token: string, ticket?: SharedTicket): void {
  const others = Object.entries(savedTickets.value ?? {}).filter(
    ([key, { show }]) => key !== token && Date.parse(show.endsAt) > nowMs(),
  );
  savedTickets.value = Object.fromEntries(ticket ? [...others, [token, ticket]] : others);
}

export async function fetchSharedTicket(token: string): Promise<void> {
  try {
    save(token, await api.get('/api/shared-tickets/{token}', { params: { path: { token } }, retry: false }));
  } catch (error) {
    if (isRefusal(error, 'NOT_FOUND')) save(token);
    throw error;
  }
}
