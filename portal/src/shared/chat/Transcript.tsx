import { MESSAGE_STATUS } from '@forecourt/contracts';
import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { formatMoment } from '../format';
import { Notice } from '../ui/Notice';
import type { Draft } from './channel';
import type { Line } from './lines';

const NEAR_END_PX = 80;

interface FailureActions {
  onResend: () => void;
  onDiscard: (draft: Draft) => void;
}

interface Props extends FailureActions {
  lines: Line[];
  partner: string;
  /** Goes above the first message. */
  children: ReactNode;
}

export function Transcript({ lines, partner, children, ...failureActions }: Props) {
  const log = useRef<HTMLDivElement>(null);
  const fromEndPx = useRef(0);
  const [first, last] = [lines.at(0), lines.at(-1)];

  // Earlier messages appear above, and leave the reader's place as it was.
  useLayoutEffect(() => scrollToEnd(log.current, fromEndPx.current), [first?.key]);

  // Someone reading older messages is moved only by a message of their own.
  useLayoutEffect(() => {
    if (last?.isMine) scrollToEnd(log.current);
  }, [last?.key, last?.isMine]);

  useLayoutEffect(() => {
    if (fromEndPx.current < NEAR_END_PX) scrollToEnd(log.current);
    else if (log.current) fromEndPx.current = distanceFromEnd(log.current);
  }, [lines.length, last?.status]);

  // A phone's keyboard or a growing text box would otherwise push the latest message out of view.
  useEffect(() => {
    const observer = new ResizeObserver(() => scrollToEnd(log.current, fromEndPx.current));
    if (log.current) observer.observe(log.current);
    return () => observer.disconnect();
  }, []);

  return (
    <div
      ref={log}
      className="chat-log"
      role="log"
      aria-label="Messages"
      tabIndex={0}
      onScroll={({ currentTarget }) => {
        fromEndPx.current = distanceFromEnd(currentTarget);
      }}
    >
      {children}
      {lines.length === 0 && (
        <Notice title="No messages yet">Write below and {partner} will see it at once.</Notice>
      )}
      {lines.map((line, index) => (
        <article
          key={line.key}
          className="chat-line"
          data-mine={line.isMine}
          data-failed={line.status === MESSAGE_STATUS.failed}
          aria-label={line.isMine ? 'You' : partner}
        >
          <p className="chat-bubble">{line.body}</p>
          {!isContinuedBy(line, lines[index + 1]) && (
            <p className="chat-receipt">
              <Receipt line={line} {...failureActions} />
            </p>
          )}
        </article>
      ))}
    </div>
  );
}

/** What the other side writes within one minute shares the time under the last of it. */
function isContinuedBy(line: Line, next: Line | undefined): boolean {
  const minuteOf = ({ sentTime }: Line) => sentTime?.slice(0, 'YYYY-MM-DDTHH:MM'.length);
  return !line.isMine && next?.isMine === false && minuteOf(line) === minuteOf(next);
}

function distanceFromEnd({ scrollHeight, scrollTop, clientHeight }: HTMLElement): number {
  return scrollHeight - scrollTop - clientHeight;
}

function scrollToEnd(log: HTMLElement | null, shortByPx = 0): void {
  log?.scrollTo({ top: log.scrollHeight - log.clientHeight - shortByPx });
}

function Receipt({ line, onResend, onDiscard }: { line: Line } & FailureActions) {
  const { outgoing, status, sentTime, isMine, isLastSeen } = line;
  if (outgoing?.status === MESSAGE_STATUS.failed) {
    return (
      <>
        Not sent. {outgoing.reason}{' '}
        <button type="button" className="link" onClick={onResend}>
          Resend
        </button>
        {' · '}
        <button type="button" className="link" onClick={() => onDiscard(outgoing)}>
          Discard
        </button>
      </>
    );
  }
  if (sentTime === undefined) return status === MESSAGE_STATUS.sent ? 'Sent' : 'Sending…';
  return (
    <>
      <time dateTime={sentTime}>{formatMoment(sentTime)}</time>
      {isMine && ' · Sent'}
      {isLastSeen && <strong> · Seen</strong>}
    </>
  );
}
