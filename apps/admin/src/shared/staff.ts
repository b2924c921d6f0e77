import { api, whenSignedOut, type Schemas } from '@frontrow/web';
import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

export type Role = Schemas['StaffMember']['roles'][number];

/** Who is signed in. It only decides what is shown: the server checks every request itself. */
export const useStaff = defineStore('staff', () => {
  const me = shallowRef<Schemas['StaffMember']>();
  const error = shallowRef<unknown>();
  whenSignedOut(() => (me.value = undefined));

  async function reload(): Promise<void> {
    try {
      [me.value, error.value] = [await api.get('/api/admin/me'), undefined];
    } catch (cause) {
      error.value = cause;
    }
  }

  /** An administrator passes every list, as on the server. */
  function can(...roles: Role[]): boolean {
    return me.value?.roles.some((role) => role === 'administrator' || roles.includes(role)) ?? false;
  }

  return { me, error, reload, can };
});
