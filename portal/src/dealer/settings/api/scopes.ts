import type { ApiArea, ApiScope } from '@forecourt/contracts';

export const AREA_LABELS: Record<ApiArea, string> = {
  vehicles: 'Cars',
  offers: 'Offers and messages',
  feeds: 'Feed runs and imports',
};

export const SCOPE_LABELS: Record<ApiScope, string> = {
  'vehicles:read': 'Reads cars',
  'vehicles:write': 'Adds, changes and deletes cars',
  'offers:read': 'Reads offers',
  'offers:write': 'Answers offers',
  'feeds:read': 'Reads feed runs',
  'feeds:write': 'Runs feeds and imports',
};
