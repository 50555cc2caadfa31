import { Loaded } from '../ui/Loaded';
import './chat.css';
import { Composer } from './Composer';
import { Transcript } from './Transcript';
import { useConversation, type Channel } from './useConversation';

interface Props {
  channel: Channel;
  /** The name of the other side. */
  partner: string;
}

/** Key this by the offer, so that unsent messages never follow the reader to another one. */
export function Chat({ channel, partner }: Props) {
  const { history, lines, isInterrupted, send, resend } = useConversation(channel);
  return (
    <section className="panel chat" aria-label={`Conversation with ${partner}`}>
      {isInterrupted && (
        <p className="chat-interrupted" role="status">
          Reconnecting… Anything you miss will appear when the connection is back.
        </p>
      )}
      <Loaded query={history} subject="conversation">
        {() => (
          <>
            <Transcript lines={lines} partner={partner} onResend={resend} />
            <Composer onSend={send} />
          </>
        )}
      </Loaded>
    </section>
  );
}
