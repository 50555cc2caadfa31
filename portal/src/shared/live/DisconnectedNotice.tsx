import { useEffect, useState } from 'react';
import './disconnected-notice.css';
import { useLive } from './useLive';

/** A restart or a change of network is over sooner, and needs no notice. */
const NOTICE_DELAY_MS = 5000;

/** Says that the socket is down, since a quiet screen would otherwise mean that nothing is new. */
export function DisconnectedNotice() {
  const [state, setState] = useState<'connected' | 'broken' | 'lasting'>('connected');
  useLive({
    onConnect: () => setState('connected'),
    onDisconnect: () => setState((before) => (before === 'connected' ? 'broken' : before)),
  });

  useEffect(() => {
    if (state !== 'broken') return;
    const timer = setTimeout(() => setState('lasting'), NOTICE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [state]);

  return (
    <div aria-live="polite">
      {state === 'lasting' && (
        <p className="disconnected-notice">
          New offers and messages are not arriving. Reconnecting…
        </p>
      )}
    </div>
  );
}
