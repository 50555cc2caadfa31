import {
  API_V1,
  SYNDICATION_PATH,
  type AdDetails,
  type AlertPreferences,
  type ApiKey,
  type IssuedApiKey,
  type IssuedKey,
  type Syndication,
  type Webhook,
  type WebhookWithSecret,
} from '@forecourt/contracts';
import { path } from '../../../shared/api/http';
import { http } from '../../session/http';

export type WebhookTerms = Pick<Webhook, 'url' | 'events'>;

export const settingsMethods = {
  getAlerts: () => http.get<AlertPreferences>(`${API_V1}/alerts`),
  saveAlerts: (change: Partial<AlertPreferences>) =>
    http.put<AlertPreferences>(`${API_V1}/alerts`, change),

  sendTestLead: () => http.post(`${API_V1}/leads/test`),
  resendLead: (id: string) => http.post(API_V1 + path`/leads/${id}/resend`),

  getSyndication: () => http.get<Syndication>(SYNDICATION_PATH),
  saveAdDetails: (details: AdDetails) => http.put(SYNDICATION_PATH, details),
  issueAdUrls: () => http.post(`${SYNDICATION_PATH}/urls`),
  revokeAdUrls: () => http.delete(`${SYNDICATION_PATH}/urls`),

  // These return a secret that is shown once. `useCreate` would keep it in the query cache.
  issueDelegateKey: (key: { label: string; expiresInHours: number; vehicleId?: string }) =>
    http.post<IssuedKey>(`${API_V1}/delegate-keys`, key),
  issueApiKey: (key: Pick<ApiKey, 'label' | 'scopes'>) =>
    http.post<IssuedApiKey>(`${API_V1}/api-keys`, key),
  addWebhook: (terms: WebhookTerms & { clientId: string }) =>
    http.post<WebhookWithSecret>(`${API_V1}/webhooks`, terms),
  replaceWebhookSecret: (id: string) =>
    http.post<WebhookWithSecret>(API_V1 + path`/webhooks/${id}/secret`),

  /** The key stays in its list, as revoked. */
  revokeKey: (resource: 'api-keys' | 'delegate-keys', id: string) =>
    http.delete(API_V1 + path`/${resource}/${id}`),
  testWebhook: (id: string) => http.post(API_V1 + path`/webhooks/${id}/test`),
  resendDelivery: (id: string) => http.post(API_V1 + path`/webhook-deliveries/${id}/resend`),
};
