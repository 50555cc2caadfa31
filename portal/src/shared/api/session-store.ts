import { useSyncExternalStore } from 'react';

export interface Session {
  token: string;
}

export interface SessionStore<Saved extends Session> {
  get: () => Saved | null;
  set: (session: Saved | null) => void;
  subscribe: (listener: () => void) => () => void;
  /** Whose records the session reaches: a dealership's id or a buyer's. */
  ownerId: () => string | null;
  /** Not called when only the token or the profile is renewed. */
  onOwnerChange: (listener: () => void) => void;
}

/** A session that survives a browser restart and is the same in every tab. */
export function createSessionStore<Saved extends Session>(
  storageKey: string,
  ownerOf: (session: Saved) => string,
): SessionStore<Saved> {
  const listeners = new Set<() => void>();
  let current = read();

  function read(): Saved | null {
    try {
      const saved = JSON.parse(localStorage.getItem(storageKey) ?? 'null') as Saved | null;
      return saved?.token && ownerOf(saved) ? saved : null;
    } catch {
      return null;
    }
  }

  function publish(session: Saved | null) {
    current = session;
    for (const listener of listeners) listener();
  }

  const ownerId = () => current && ownerOf(current);

  window.addEventListener('storage', ({ key }) => {
    if (key === storageKey || key === null) publish(read());
  });

  return {
    get: () => current,
    set(session) {
      if (session) localStorage.setItem(storageKey, JSON.stringify(session));
      else localStorage.removeItem(storageKey);
      publish(session);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    ownerId,
    onOwnerChange(listener) {
      let known = ownerId();
      listeners.add(() => {
        if (ownerId() === known) return;
        known = ownerId();
        listener();
      });
    },
  };
}

export function useSession<Saved extends Session>(store: SessionStore<Saved>): Saved | null {
  return useSyncExternalStore(store.subscribe, store.get);
}
