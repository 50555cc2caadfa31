import {
  API_V1,
  type BlockedBuyer,
  type Offer,
  type OfferRules,
  type SpecOffer,
} from '@forecourt/contracts';
import { useDataProvider, type DataProvider } from 'react-admin';
import { createBaseProvider } from '../../backoffice/data/base-provider';
import { path } from '../../shared/api/http';
import { http } from '../account/session';

/** What a dealer does besides reading records. A move names the version of the offer that was seen. */
const actions = {
  decideOffer: (
    { id, version }: Offer,
    status: 'accepted' | 'rejected' | 'countered',
    amount?: number | null,
  ) =>
    http.post<SpecOffer>(path`/offer/offer/accept-reject-counter-offer/${id}`, {
      status,
      amount,
      version,
    }),

  closeOffer: ({ id }: Offer) => http.get<SpecOffer>(path`/offer/offer/close/${id}`),

  disputeOffer: ({ id, version }: Offer, disputeReason: string) =>
    http.post<SpecOffer>(path`/offer/offer/dispute/${id}`, { disputeReason, version }),

  cancelOffer: ({ id, version }: Offer, reason: string, inviteBack: boolean) =>
    http.post<Offer>(API_V1 + path`/offers/${id}/cancel`, { reason, inviteBack, version }),

  inviteBack: ({ id }: Offer) => http.post<Offer>(API_V1 + path`/offers/${id}/invite`),

  blockBuyer: ({ id }: Offer) =>
    http.post<BlockedBuyer>(`${API_V1}/blocked-buyers`, { offerId: id }),

  unblockBuyer: (buyerId: string) =>
    http.delete<BlockedBuyer>(API_V1 + path`/blocked-buyers/${buyerId}`),

  /** Null stands for the dealership, here and below. */
  getRules: <Rules extends OfferRules>(vehicleId: string | null) =>
    http.get<Rules>(rulesUrl(vehicleId)),

  saveRules: (vehicleId: string | null, rules: OfferRules) =>
    http.put<OfferRules>(rulesUrl(vehicleId), rules),
};

function rulesUrl(vehicleId: string | null): string {
  return `${API_V1}/offer-rules/${vehicleId ? path`vehicles/${vehicleId}` : 'dealership'}`;
}

export const dataProvider: DataProvider = { ...createBaseProvider(http, API_V1), ...actions };

export type Actions = typeof actions;

export function useActions(): Actions {
  return useDataProvider<DataProvider & Actions>();
}
