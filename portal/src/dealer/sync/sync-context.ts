import { createContext } from 'react';

export const SyncContext = createContext<{ isSyncing: boolean; openModal?: () => void }>({
  isSyncing: false,
});
