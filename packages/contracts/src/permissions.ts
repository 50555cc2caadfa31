export const ROLES = ['owner', 'manager', 'sales', 'inventory'] as const;
export type Role = (typeof ROLES)[number];

/** A member acts by their role. A delegate acts by the kind of their key, whoever issued it. */
const GRANTS = [...ROLES, 'dealershipKey', 'vehicleKey'] as const;
export type Grant = (typeof GRANTS)[number];

export type Permission =
  | 'account'
  | 'profile'
  | 'vehicles:read'
  | 'vehicles:write'
  | 'vehicles:add'
  | 'vehicles:move'
  | 'feeds'
  | 'offers'
  | 'offers:rules'
  | 'inbox'
  | 'reports'
  | 'details'
  | 'team'
  | 'keys'
  | 'audit'
  | 'billing'
  | 'dealerships';

const STOCK_KEEPERS = ['owner', 'manager', 'inventory'] as const;

/** docs/accounts.md prints this table, and a test holds the page to what the server answers. */
const GRANTS_BY_PERMISSION: Record<Permission, readonly Grant[]> = {
  account: GRANTS,
  profile: ROLES,
  'vehicles:read': GRANTS,
  'vehicles:write': [...STOCK_KEEPERS, 'dealershipKey', 'vehicleKey'],
  'vehicles:add': [...STOCK_KEEPERS, 'dealershipKey'],
  'vehicles:move': STOCK_KEEPERS,
  feeds: [...STOCK_KEEPERS, 'dealershipKey'],
  offers: ['owner', 'manager', 'sales', 'dealershipKey', 'vehicleKey'],
  'offers:rules': ['owner', 'manager', 'dealershipKey', 'vehicleKey'],
  inbox: ['owner', 'manager', 'sales'],
  reports: ['owner', 'manager', 'sales'],
  details: ['owner', 'manager'],
  team: ['owner'],
  keys: ['owner'],
  audit: ['owner'],
  billing: ['owner'],
  dealerships: ['owner'],
};

export function grantAllows(grant: Grant, permission: Permission): boolean {
  return GRANTS_BY_PERMISSION[permission].includes(grant);
}

export function permissionsOf(grant: Grant): Permission[] {
  const all = Object.keys(GRANTS_BY_PERMISSION) as Permission[];
  return all.filter((permission) => grantAllows(grant, permission));
}

export function grantOf(holder: {
  role: Role;
  delegate?: { vehicleId: string | null } | null;
}): Grant {
  if (!holder.delegate) return holder.role;
  return holder.delegate.vehicleId ? 'vehicleKey' : 'dealershipKey';
}
