import { formatMoment, formatTimeAgo } from '../format';
import { useNow } from './useNow';

export function TimeAgo({ time }: { time: string }) {
  const now = useNow();
  return (
    <time dateTime={time} title={formatMoment(time)}>
      {formatTimeAgo(time, now)}
    </time>
  );
}
