import { useSyncExternalStore } from 'react';
import { createEmitter } from '../../shared/emitter';

const { emit, subscribe } = createEmitter();
let waiting: ((wasGiven: boolean) => void)[] = [];

function publish(calls: typeof waiting) {
  waiting = calls;
  emit();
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
