import type { Draft } from './channel';

export type Unsent = ReturnType<typeof unsentMessages>;

/** Keeps what the server has not confirmed, so that leaving or reloading the page loses no text. */
export function unsentMessages(
  storage: Pick<Storage, 'getItem' | 'setItem'>,
  conversation: string,
) {
  const key = `forecourt.unsent.${conversation}`;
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
