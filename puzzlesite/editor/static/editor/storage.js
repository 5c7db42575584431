// The browser's two stores, as JSON. When storage is off or full, the text is still in its box.
const shelf = (store) => ({
  get(key) {
    try {
      return JSON.parse(store().getItem(key));
    } catch {
      return null;
    }
  },
  // Says whether it worked. Null removes the key.
  set(key, value) {
    try {
      if (value === null) store().removeItem(key);
      else store().setItem(key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
  removeAll(prefix) {
    try {
      for (const key of Object.keys(store())) if (key.startsWith(prefix)) store().removeItem(key);
    } catch {
      // Storage is off, so there is nothing to remove.
    }
  },
});

export const tab = shelf(() => sessionStorage);
export const browser = shelf(() => localStorage);
