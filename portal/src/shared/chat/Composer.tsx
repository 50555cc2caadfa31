import { LIMITS, formatNumber } from '@forecourt/contracts';
import { useId, useState, type KeyboardEvent, type SyntheticEvent } from 'react';

export function Composer({ onSend }: { onSend: (body: string) => void }) {
  const [text, setText] = useState('');
  const errorId = useId();
  const body = text.trim();
  const excess = body.length - LIMITS.message;
  const canSend = body !== '' && excess <= 0;

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (!canSend) return;
    onSend(body);
    setText('');
  }

  function submitOnEnter(event: KeyboardEvent) {
    if (event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing) submit(event);
  }

  return (
    <form className="chat-composer" onSubmit={submit}>
      <textarea
        className="input"
        rows={1}
        aria-label="Message"
        aria-invalid={excess > 0}
        aria-describedby={excess > 0 ? errorId : undefined}
        placeholder="Write a message"
        enterKeyHint="send"
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={submitOnEnter}
      />
      <button className="button" disabled={!canSend}>
        Send
      </button>
      {excess > 0 && (
        <p id={errorId} className="error-text" role="alert">
          A message holds {formatNumber(LIMITS.message)} characters. Remove {formatNumber(excess)}{' '}
          to send it.
        </p>
      )}
    </form>
  );
}
