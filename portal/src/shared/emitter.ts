/** A set of listeners. `subscribe` returns the function that removes one. */
export function createEmitter<Args extends unknown[] = []>() {
  const listeners = new Set<(...args: Args) => void>();
  return {
    emit: (...args: Args) => listeners.forEach((listener) => listener(...args)),
    subscribe: (listener: (...args: Args) => void) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
