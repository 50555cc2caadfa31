import type { Auction } from '@forecourt/contracts';
import { formatMoment } from '../../shared/format';

export function describeAuction({ status, startsAt, endsAt }: Partial<Auction>): string | null {
  if (!startsAt || !endsAt) return null;
  if (status === 'upcoming') return `Starts ${formatMoment(startsAt)}`;
  return `${status === 'live' ? 'Live until' : 'Ended'} ${formatMoment(endsAt)}`;
}
