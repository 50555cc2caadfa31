import type { Business, IssuedKey, Member } from '@forecourt/contracts';
import { path } from '../../shared/api/http';
import { http, OPERATOR_API } from '../session';

export type Review = Partial<
  Pick<Business, 'verificationStatus' | 'isBypass' | 'accountType'> & { reason: string }
>;

/** Send only what changes, so that another operator's decision on the rest is kept. */
export const review = ({ id, verificationStatus: seenStatus }: Business, changes: Review) =>
  http.put<Business>(OPERATOR_API + path`/businesses/${id}`, { ...changes, seenStatus });

export const issueSupportKey = ({ id }: Business, reason: string) =>
  http.post<IssuedKey>(OPERATOR_API + path`/businesses/${id}/support-keys`, { reason });

export const resetTwoStep = ({ id }: Member, reason: string) =>
  http.post<Member>(OPERATOR_API + path`/members/${id}/two-step-reset`, { reason });
