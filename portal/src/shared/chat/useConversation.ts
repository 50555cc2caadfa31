import type { Offer } from '@forecourt/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { refresh } from '../api/query-client';
import { coalesce } from '../live/coalesce';
import { useLive } from '../live/useLive';
import type { Channel } from './channel';
import { ConversationStore } from './conversation-store';
import { sendQueueOf } from './send-queues';

/** A replica that dies between storing a message and announcing it leaves no gap to notice. */
const POLL_MS = 10_000;

/** Keeps a conversation current, and marks it read while it is in view. */
export function useConversation(offer: Offer, channel: Channel, partner: string) {
  const queryClient = useQueryClient();
  const [isInterrupted, setInterrupted] = useState(false);
  const queue = sendQueueOf(channel.side, offer.id, channel.send, partner);
  const [store] = useState(() => new ConversationStore(channel, queue, offer));
  const state = useSyncExternalStore(store.subscribe, store.snapshot);

  const [markRead] = useState(() =>
    coalesce(async () => {
      // A mark that fails is made again at the next look.
      const wasUnread = !document.hidden && (await store.markRead().catch(() => false));
      if (wasUnread) void refresh(queryClient, 'offers');
    }),
  );

  useEffect(() => {
    const poll = () => {
      if (!document.hidden) void store.catchUp().then(markRead);
    };
    void store.catchUp();
    const timer = setInterval(poll, POLL_MS);
    document.addEventListener('visibilitychange', poll);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', poll);
    };
  }, [store, markRead]);

  useEffect(() => void markRead(), [markRead, state.messages, state.isLoaded]);
  useEffect(() => store.noteSeen(offer.lastSeen), [store, offer.lastSeen]);

  useLive({
    onConnect() {
      setInterrupted(false);
      void store.catchUp();
    },
    onDisconnect: () => setInterrupted(true),
    onMessage(message) {
      if (message.offerId === offer.id) store.receive(message);
    },
    onSeen({ offerId, lastSeen }) {
      if (offerId === offer.id) store.noteSeen(lastSeen);
    },
  });

  return { store, queue, state, isInterrupted };
}
