import type { Offer } from '@forecourt/contracts';
import { Badge } from '../ui/Badge';

export function UnreadMark({ offer: { unreadCount } }: { offer: Offer }) {
  return unreadCount > 0 && <Badge tone="strong" label={`${unreadCount} unread`} />;
}
