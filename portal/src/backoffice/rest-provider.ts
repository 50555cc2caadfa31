import simpleRestProvider from 'ra-data-simple-rest';
import type { DataProvider } from 'react-admin';
import type { Http } from '../shared/api/http';

/** react-admin's reads of the records under `base`, made with a session's own client. */
export function restProvider(http: Http, base: string): DataProvider {
  return simpleRestProvider(base, async (url: string, { method = 'GET', body } = {}) => {
    const payload: unknown = typeof body === 'string' ? JSON.parse(body) : undefined;
    const { status, headers, data } = await http.request(method, url, payload);
    return { status, headers, json: data, body: '' };
  });
}
