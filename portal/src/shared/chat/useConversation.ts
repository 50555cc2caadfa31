import { LIMITS, MESSAGE_STATUS, type Message, type Side } from '@forecourt/contracts';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { newClientId } from '../api/client-id';
import { refresh } from '../api/query-client';
import { useLive } from '../live/useLive';
import {
  completeThrough,
  hasGap,
  mergeMessages,
  track,
  transcript,
  type Draft,
  type Outgoing,
} from './conversation';
import { unsentMessages } from './unsent';

/** One side's way into an offer's conversation. */
export interface Channel {
  offerId: string;
  side: Side;
  messagesAfter: (sequence: number) => Promise<Message[]>;
  send: (draft: Draft) => Promise<Message>;
}

export function useConversation(channel: Channel) {
  const queryClient = useQueryClient();
  const unsent = unsentMessages(`${channel.side}.${channel.offerId}`);
  const [outgoing, setOutgoing] = useState(unsent.recover);
  const [isInterrupted, setInterrupted] = useState(false);
  const lastDelivery = useRef(Promise.resolve());

  const queryKey = ['conversation', channel.offerId];
  const known = () => queryClient.getQueryData<Message[]>(queryKey) ?? [];
  const catchUp = () => void refresh(queryClient, ...queryKey);

  const history = useQuery({
    queryKey,
    queryFn: async () => {
      const missed = await allAfter(channel, completeThrough(known()));
      return mergeMessages(known(), missed);
    },
  });

  function receive(message: Message) {
    unsent.forget(message.clientId);
    const messages = mergeMessages(known(), [message]);
    queryClient.setQueryData(queryKey, messages);
    if (hasGap(messages)) catchUp();
  }

  useLive({
    onConnect() {
      setInterrupted(false);
      catchUp();
    },
    onDisconnect: () => setInterrupted(true),
    onMessage(message) {
      if (message.offerId === channel.offerId) receive(message);
    },
  });

  function deliver({ clientId, body }: Draft) {
    const mark = (progress: Omit<Outgoing, keyof Draft>) =>
      setOutgoing((all) => track(all, { clientId, body, ...progress }));

    unsent.keep({ clientId, body });
    mark({ status: MESSAGE_STATUS.sending });
    // One at a time, so that messages are stored in the order they were typed.
    lastDelivery.current = lastDelivery.current
      .then(() => channel.send({ clientId, body }))
      .then(receive, (error: unknown) => {
        mark({ status: MESSAGE_STATUS.failed, reason: (error as Error).message });
      });
  }

  return {
    history,
    lines: transcript(history.data ?? [], outgoing, channel.side),
    isInterrupted,
    send: (body: string) => deliver({ clientId: newClientId(), body }),
    resend: deliver,
  };
}

async function allAfter(channel: Channel, sequence: number): Promise<Message[]> {
  const page = await channel.messagesAfter(sequence);
  const last = page.at(-1);
  if (!last || page.length < LIMITS.listPage) return page;
  return [...page, ...(await allAfter(channel, last.sequence))];
}
