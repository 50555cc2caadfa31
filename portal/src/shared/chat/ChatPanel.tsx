import type { Offer } from '@forecourt/contracts';
import { useMutation } from '@tanstack/react-query';
import { newClientId } from '../api/client-id';
import { ErrorMessage } from '../ui/ErrorMessage';
import { Loaded } from '../ui/Loaded';
import type { Channel } from './channel';
import './chat.css';
import { Composer, type ComposerTool } from './Composer';
import { linesOf } from './lines';
import { Transcript } from './Transcript';
import { useConversation } from './useConversation';
import { useTyping } from './useTyping';

interface Props {
  offer: Offer;
  channel: Channel;
  /** The name of the other side. */
  partner: string;
  tool?: ComposerTool;
}

/** Key this by the offer, so that unsent messages never follow the reader to another one. */
export function ChatPanel({ offer, channel, partner, tool }: Props) {
  const { store, queue, state, isInterrupted } = useConversation(offer, channel, partner);
  const { isPartnerTyping, onType } = useTyping(offer.id, channel);
  const history = {
    data: state.isLoaded ? linesOf(state, channel.side) : undefined,
    error: state.error,
    refetch: store.catchUp,
  };

  return (
    <section className="panel chat" aria-label={`Conversation with ${partner}`}>
      {isInterrupted && (
        <p className="chat-interrupted" role="status">
          Reconnecting… Anything you miss will appear when the connection is back.
        </p>
      )}
      <Loaded query={history} subject="conversation">
        {(lines) => (
          <>
            <Transcript
              lines={lines}
              partner={partner}
              onResend={() => void queue.resend()}
              onDiscard={({ clientId }) => queue.remove(clientId)}
            >
              {state.earlier > 0 && <EarlierMessages load={() => store.loadEarlier()} />}
            </Transcript>
            <p className="chat-typing" aria-live="polite">
              {isPartnerTyping && `${partner} is typing…`}
            </p>
            {offer.isBuyerErased ? (
              <p className="chat-interrupted" role="status">
                This buyer has deleted their account, which erased the conversation.
              </p>
            ) : (
              <Composer
                storageKey={`forecourt.typed.${channel.side}.${offer.id}`}
                tool={tool}
                onType={onType}
                onSend={(body) => void queue.add({ clientId: newClientId(), body })}
              />
            )}
          </>
        )}
      </Loaded>
    </section>
  );
}

function EarlierMessages({ load }: { load: () => Promise<void> }) {
  const { mutate, isPending, error } = useMutation({ mutationFn: load });
  return (
    <div className="chat-earlier">
      <button type="button" className="link" onClick={() => mutate()}>
        {isPending ? 'Loading earlier messages…' : 'Show earlier messages'}
      </button>
      <ErrorMessage>{error?.message}</ErrorMessage>
    </div>
  );
}
