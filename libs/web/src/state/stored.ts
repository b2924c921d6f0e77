import { customRef, type Ref } from 'vue';

/**
 * A value that outlives a reload and is shared by this site's tabs. Replace it whole to save it; null forgets it.
 * Make each one once, at the top of a module.
 */
export function stored<Value>(name: string): Ref<Value | null> {
  // The three sites share an origin, and a fan's session must not be taken for a staff one.
  const key = `frontrow:${import.meta.env.BASE_URL}${name}`;
  let text: string | null = null;
  let value: Value | null = null;
  return customRef((track, trigger) => {
    addEventListener('storage', (event) => [key, null].includes(event.key) && trigger());
    return {
      get() {
        track();
        const current = localStorage.getItem(key);
        if (current !== text) [text, value] = [current, JSON.parse(current ?? 'null') as Value | null];
        return value;
      },
      set(next) {
        if (next === null) localStorage.removeItem(key);
        else localStorage.setItem(key, JSON.stringify(next));
        trigger();
      },
    };
  });
}
