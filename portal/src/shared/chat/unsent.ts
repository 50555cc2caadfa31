import { MESSAGE_STATUS } from '@forecourt/contracts';
import type { Draft, Outgoing } from './conversation';

/** Keeps what the server has not confirmed, so that leaving or reloading the page loses no text. */
export function unsentMessages(conversation: string) {
  const key = `forecourt.unsent.${conversation}`;
  const read = () => JSON.parse(sessionStorage.getItem(key) ?? '[]') as Draft[];
  const write = (drafts: Draft[]) => sessionStorage.setItem(key, JSON.stringify(drafts));

  return {
    /** One that did arrive after all is shown as sent, once the history has been read. */
    recover: () => read().map((draft): Outgoing => ({ ...draft, status: MESSAGE_STATUS.failed })),
    keep(draft: Draft) {
      if (!read().some(({ clientId }) => clientId === draft.clientId)) write([...read(), draft]);
    },
    forget: (sent: string | null) => write(read().filter(({ clientId }) => clientId !== sent)),
  };
}
