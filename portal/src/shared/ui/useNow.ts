import { useEffect, useState } from 'react';

/** The time. The default is fresh enough for anything that counts in minutes. */
export function useNow(tickMs = 30_000): number {
  const [now, setNow] = useState(Date.now);

  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), tickMs);
    return () => clearInterval(timer);
  }, [tickMs]);

  return now;
}
