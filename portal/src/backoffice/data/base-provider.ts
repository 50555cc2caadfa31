import type { RecoveryCodes, TwoStepSetup, TwoStepStatus } from '@forecourt/contracts';
import simpleRestProvider from 'ra-data-simple-rest';
import { useDataProvider, type DataProvider } from 'react-admin';
import type { Http } from '../../shared/api/http';

/** Both factors, which any change to two-step login needs once it is on. */
export interface TwoStepProof {
  password: string;
  otp: string;
}

export interface TwoStepConfirmation {
  otp: string;
  emailCode?: string;
}

function twoStepMethods(http: Http, url: string) {
  return {
    getTwoStep: () => http.get<TwoStepStatus>(url),
    setUpTwoStep: (password: string) => http.post<TwoStepSetup>(`${url}/setup`, { password }),
    confirmTwoStep: (codes: TwoStepConfirmation) =>
      http.post<RecoveryCodes>(`${url}/confirm`, codes),
    renewRecoveryCodes: (proof: TwoStepProof) =>
      http.post<RecoveryCodes>(`${url}/recovery-codes`, proof),
    disableTwoStep: (proof: TwoStepProof) => http.post<TwoStepStatus>(`${url}/disable`, proof),
  };
}

export type BaseProvider = DataProvider & ReturnType<typeof twoStepMethods>;

/**
 * What the portal's and the console's data providers start from, each with its own API and session.
 * @param apiNames For resources that the API knows by another name than their page's address.
 */
export function createBaseProvider(
  http: Http,
  apiUrl: string,
  apiNames: Partial<Record<string, string>> = {},
): BaseProvider {
  const rest = simpleRestProvider('', async (route: string, { method = 'GET', body } = {}) => {
    const url = apiUrl + route.replace(/[^/?]+/, (resource) => apiNames[resource] ?? resource);
    const payload: unknown = typeof body === 'string' ? JSON.parse(body) : undefined;
    const { status, headers, data } = await http.request(method, url, payload);
    return { status, headers, json: data, body: '' };
  });
  return { ...rest, ...twoStepMethods(http, `${apiUrl}/account/two-step`) };
}

export const useBaseProvider = useDataProvider<BaseProvider>;
