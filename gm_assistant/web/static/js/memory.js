// What the browser remembers. With storage blocked or full, the page works and merely forgets.

const keeper = (storage) => ({
  get(key, otherwise = null) {
    try {
      return JSON.parse(storage().getItem(key)) ?? otherwise;
    } catch {
      return otherwise;
    }
  },
  set(key, value) {
    try {
      storage().setItem(key, JSON.stringify(value));
    } catch {}
  },
});

export const preferences = keeper(() => localStorage);
export const thisTab = keeper(() => sessionStorage);
