import { useEffect, useState } from 'react';
import { formatMoment, formatTimeAgo } from '../format';

const TICK_MS = 30_000;

export function TimeAgo({ time }: { time: string }) {
  const [now, setNow] = useState(Date.now);

  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    <time dateTime={time} title={formatMoment(time)}>
      {formatTimeAgo(time, now)}
    </time>
  );
}
