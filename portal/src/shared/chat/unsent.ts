import type { Side } from '@forecourt/contracts';
import { keysUnder } from '../drafts';
import type { Draft } from './channel';

export type Unsent = ReturnType<typeof unsentMessages>;

const PREFIX = 'forecourt.unsent.';

/** In any of the side's conversations in this tab. */
export function hasUnsent(side: Side): boolean {
  return keysUnder(`${PREFIX}${side}.`).some((key) => sessionStorage.getItem(key) !== '[]');
}

/** Keeps what the server has not confirmed, so that leaving or reloading the page loses no text. */
export function unsentMessages(
  storage: Pick<Storage, 'getItem' | 'setItem'>,
  conversation: string,
) {
  const key = PREFIX + conversation;
  const all = () => JSON.parse(storage.getItem(key) ?? '[]') as Draft[];
  const write = (drafts: Draft[]) => storage.setItem(key, JSON.stringify(drafts));

  return {
    all,
    keep(draft: Draft) {
      if (!all().some(({ clientId }) => clientId === draft.clientId)) write([...all(), draft]);
    },
    forget: (sent: string) => write(all().filter(({ clientId }) => clientId !== sent)),
  };
}
