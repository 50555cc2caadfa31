import { API_V1, type Message } from '@forecourt/contracts';
import { path, type Http } from '../api/http';
import type { Draft } from './channel';

export const sendAsBuyer = (http: Http, offerId: string, draft: Draft) =>
  http.post<Message>(API_V1 + path`/buyer/offers/${offerId}/messages`, draft);
