import {
  API_V1,
  fromSpecMessage,
  OFFER_TRANSITIONS,
  type CurrentUser,
  type FeedRun,
  type Offer,
  type OfferMove,
  type Plan,
  type SpecConversation,
  type SpecMessage,
  type SpecOffer,
} from '@forecourt/contracts';
import { useDataProvider, type DataProvider } from 'react-admin';
import { restProvider } from '../../backoffice/rest-provider';
import { path } from '../../shared/api/http';
import type { Draft } from '../../shared/chat/conversation';
import { http } from '../account/session';

export type SyncSettings = Pick<CurrentUser, 'businessId' | 'isSyncOn' | 'syncId'>;

/** What a dealer does besides reading records. */
const actions = {
  async getPlans() {
    const url = '/business/subscriptions/get-all-subscriptions';
    return (await http.get<{ subscriptions: Plan[] }>(url)).subscriptions;
  },

  saveSync: ({ businessId, isSyncOn, syncId }: SyncSettings) =>
    http.post<CurrentUser>(
      path`/business/auth/toggle-sync?businessId=${businessId}&isSyncOn=${isSyncOn}&syncId=${syncId}`,
    ),

  syncNow: () => http.post<FeedRun>(`${API_V1}/feed-runs`, {}),

  applyFeedRun: (runId: string) => http.post<FeedRun>(API_V1 + path`/feed-runs/${runId}/apply`),

  moveOffer({ id, version }: Offer, move: OfferMove) {
    if (move === 'close') return http.get<SpecOffer>(path`/offer/offer/close/${id}`);
    const body = { status: OFFER_TRANSITIONS[move].to, version };
    return http.post<SpecOffer>(path`/offer/offer/accept-reject-counter-offer/${id}`, body);
  },

  async getMessages({ id, businessId }: Offer, after: number) {
    const url = path`/chat/message/get-conversation-by-business/${id}/${businessId}?after=${after}`;
    const { conversation } = await http.get<{ conversation: SpecConversation }>(url);
    return conversation.messages.map(fromSpecMessage);
  },

  async sendMessage({ id }: Offer, draft: Draft) {
    const url = path`/chat/message/send/${id}`;
    const body = { ...draft, sentTime: new Date().toISOString(), senderType: 'business' };
    return fromSpecMessage((await http.post<{ message: SpecMessage }>(url, body)).message);
  },
};

export const dataProvider: DataProvider = { ...restProvider(http, API_V1), ...actions };

export function useActions(): typeof actions {
  return useDataProvider<DataProvider & typeof actions>();
}
