import type { SellingStatus } from '@forecourt/contracts';
import type { BadgeProps } from '../ui/Badge';

export const SELLING_BADGES: Record<SellingStatus, BadgeProps> = {
  available: { tone: 'positive', label: 'Available' },
  pending: { tone: 'warning', label: 'Sale pending' },
  sold: { tone: 'strong', label: 'Sold' },
};
