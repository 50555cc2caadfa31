import { LIMITS, formatCount, type Offer } from '@forecourt/contracts';
import { formatMoment } from '../format';
import { useNow } from '../ui/useNow';
import './offer.css';

export function TimeLeft({ offer: { expiresAt } }: { offer: Pick<Offer, 'expiresAt'> }) {
  const now = useNow();
  if (!expiresAt) return null;

  const minutes = Math.ceil((Date.parse(expiresAt) - now) / 60_000);
  const hours = Math.round(minutes / 60);
  const left = minutes < 60 ? formatCount(minutes, 'minute') : formatCount(hours, 'hour');
  return (
    <time
      className="time-left"
      dateTime={expiresAt}
      title={`Expires ${formatMoment(expiresAt)}`}
      data-urgent={hours <= LIMITS.offers.reminderHoursBefore}
    >
      {minutes > 0 ? `${left} left` : 'Time is up'}
    </time>
  );
}
