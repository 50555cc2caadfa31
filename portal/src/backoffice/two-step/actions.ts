import type { RecoveryCodes, TwoStepSetup, TwoStepStatus } from '@forecourt/contracts';
import type { Http } from '../../shared/api/http';

/** Both factors, which any change to two-step login needs once it is on. */
export interface Proof {
  password: string;
  otp: string;
}

export interface Confirmation {
  otp: string;
  emailCode?: string;
}

/** Dealers and operators have the same calls, each under their own `base`. */
export function twoStepActions(http: Http, base: string) {
  return {
    status: () => http.get<TwoStepStatus>(base),
    setUp: (password: string) => http.post<TwoStepSetup>(`${base}/setup`, { password }),
    confirm: (codes: Confirmation) => http.post<RecoveryCodes>(`${base}/confirm`, codes),
    renewCodes: (proof: Proof) => http.post<RecoveryCodes>(`${base}/recovery-codes`, proof),
    disable: (proof: Proof) => http.post<TwoStepStatus>(`${base}/disable`, proof),
  };
}

export type TwoStepActions = ReturnType<typeof twoStepActions>;
