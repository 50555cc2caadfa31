import { useSyncExternalStore } from 'react';

const listeners = new Set<() => void>();
let waiting: ((wasGiven: boolean) => void)[] = [];

function publish(calls: typeof waiting) {
  waiting = calls;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Opens `<PasswordPrompt>`, and resolves to whether the password was given there. */
export const askForPassword = () =>
  new Promise<boolean>((resolve) => publish([...waiting, resolve]));

export function answerPasswordRequest(wasGiven: boolean): void {
  for (const resolve of waiting) resolve(wasGiven);
  publish([]);
}

export const useIsPasswordRequested = () =>
  useSyncExternalStore(subscribe, () => waiting.length > 0);
