import { api, signedIn } from '@frontrow/web';
import { ref } from 'vue';

export const unread = ref(0);

export async function countUnread(): Promise<void> {
  const answer = signedIn.value
    ? await api.get('/api/inbox/unread', { retry: false }).catch(() => undefined)
    : { count: 0 };
  if (answer) unread.value = answer.count;
}
