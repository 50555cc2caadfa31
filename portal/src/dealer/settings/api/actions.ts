import {
  API_V1,
  type ApiKey,
  type IssuedApiKey,
  type Webhook,
  type WebhookDelivery,
  type WebhookWithSecret,
} from '@forecourt/contracts';
import { path } from '../../../shared/api/http';
import { http } from '../../account/session';

export type WebhookTerms = Pick<Webhook, 'url' | 'events'>;

export const DELIVERIES = 'webhook-deliveries';
export const REFRESH_MS = 2000;

export const issueApiKey = (key: Pick<ApiKey, 'label' | 'scopes'>) =>
  http.post<IssuedApiKey>(`${API_V1}/api-keys`, key);

export const revokeApiKey = ({ id }: ApiKey) => http.delete<ApiKey>(API_V1 + path`/api-keys/${id}`);

const urlOf = ({ id }: Webhook) => API_V1 + path`/webhooks/${id}`;

export const addWebhook = (terms: WebhookTerms & { clientId: string }) =>
  http.post<WebhookWithSecret>(`${API_V1}/webhooks`, terms);

export const changeWebhook = (webhook: Webhook, change: Partial<Webhook>) =>
  http.put<Webhook>(urlOf(webhook), change);

export const replaceSecret = (webhook: Webhook) =>
  http.post<WebhookWithSecret>(`${urlOf(webhook)}/secret`);

export const deleteWebhook = (webhook: Webhook) => http.delete<Webhook>(urlOf(webhook));

export const testUrlOf = (webhook: Webhook) => `${urlOf(webhook)}/test`;

export const resendUrlOf = ({ id }: WebhookDelivery) =>
  API_V1 + path`/webhook-deliveries/${id}/resend`;
