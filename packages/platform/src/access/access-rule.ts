import {
  grantAllows,
  grantOf,
  scopesFor,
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
  approval: 'This dealership is not approved to sell.',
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
    const holder = caller.delegate
      ? `This ${scopesOf(caller) ? 'API' : 'delegate'} key`
      : `The ${caller.role} role`;
    return new AppError(403, 'forbidden', `${holder} may not do this.`);
  }
  return null;
}

/** Null unless the caller is an API key. */
export const scopesOf = ({ delegate }: DealerCaller) =>
  delegate && 'scopes' in delegate ? delegate.scopes : null;

/** Holds an API key, which the route's rule has admitted as a delegate, to its scopes. */
export function assertInScope(caller: Caller, method: string, route: string): void {
  const held = caller.kind === 'dealer' && scopesOf(caller);
  if (!held) return;
  const opening = scopesFor(method, route);
  if (opening.some((scope) => held.includes(scope))) return;
  const message = opening[0]
    ? `This API key lacks the scope ${opening[0]}.`
    : 'This API key may not do this.';
  throw new AppError(403, 'forbidden', message);
}

/** A dealership id in a request selects nothing. It is only compared with the caller's. */
export function assertOwnDealership(caller: DealerCaller, businessId: string | undefined): void {
  if (businessId !== undefined && businessId !== caller.businessId) throw notFound('dealership');
}
