import { MESSAGE_STATUS } from '@forecourt/contracts';
import { useLayoutEffect, useRef } from 'react';
import { formatMoment } from '../format';
import { Notice } from '../ui/Notice';
import type { Draft, Line } from './conversation';

const NEAR_END_PX = 80;

interface Props {
  lines: Line[];
  partner: string;
  onResend: (draft: Draft) => void;
}

export function Transcript({ lines, partner, onResend }: Props) {
  const log = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  const last = lines.at(-1);

  // Someone reading older messages is moved only by a message of their own.
  useLayoutEffect(() => {
    if (isAtEnd.current || last?.isMine) log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [lines.length, last?.isMine, last?.status]);

  return (
    <div
      ref={log}
      className="chat-log"
      role="log"
      aria-label="Messages"
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        isAtEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
      }}
    >
      {lines.length === 0 && (
        <Notice title="No messages yet">Write below and {partner} will see it at once.</Notice>
      )}
      {lines.map((line) => (
        <article
          key={line.key}
          className="chat-line"
          data-mine={line.isMine}
          data-failed={line.status === MESSAGE_STATUS.failed}
          aria-label={line.isMine ? 'You' : partner}
        >
          <p className="chat-bubble">{line.body}</p>
          <p className="chat-receipt">
            <Receipt line={line} onResend={onResend} />
          </p>
        </article>
      ))}
    </div>
  );
}

function Receipt({ line, onResend }: { line: Line } & Pick<Props, 'onResend'>) {
  const { outgoing, sentTime, isMine } = line;
  if (outgoing?.status === MESSAGE_STATUS.failed) {
    return (
      <>
        Not sent. {outgoing.reason}{' '}
        <button type="button" className="link" onClick={() => onResend(outgoing)}>
          Resend
        </button>
      </>
    );
  }
  if (sentTime === undefined) return 'Sending…';
  return (
    <>
      <time dateTime={sentTime}>{formatMoment(sentTime)}</time>
      {isMine && ' · Sent'}
    </>
  );
}
