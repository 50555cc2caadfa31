import {
  grantAllows,
  grantOf,
  type Caller,
  type DealerCaller,
  type Permission,
} from '@forecourt/contracts';
import { AppError, notFound } from '../core';

export type AccessRule =
  | { who: 'anyone' }
  | { who: 'buyer' }
  | { who: 'operator' }
  | { who: 'dealer'; permission: Permission; evenWhenGated: boolean };

const GATE_MESSAGES = {
  approval: 'This dealership has not been approved yet.',
  subscription: 'This dealership needs an active subscription.',
};

/** Why a signed-in caller may not use a route, or null when they may. */
export function refusalFor(caller: Caller, rule: AccessRule): AppError | null {
  if (rule.who === 'anyone') return null;
  if (caller.kind !== rule.who) {
    return new AppError(403, 'forbidden', `This is only for ${rule.who} accounts.`);
  }
  if (caller.kind !== 'dealer' || rule.who !== 'dealer') return null;
  if (caller.closedGate && !rule.evenWhenGated) {
    return new AppError(403, `${caller.closedGate}_required`, GATE_MESSAGES[caller.closedGate]);
  }
  if (!grantAllows(grantOf(caller), rule.permission)) {
    const holder = caller.delegate ? 'This delegate key' : `The ${caller.role} role`;
    return new AppError(403, 'forbidden', `${holder} may not do this.`);
  }
  return null;
}

/** A dealership id in a request selects nothing. It is only compared with the caller's. */
export function assertOwnDealership(caller: DealerCaller, businessId: string | undefined): void {
  if (businessId !== undefined && businessId !== caller.businessId) throw notFound('dealership');
}
