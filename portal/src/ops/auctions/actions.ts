import type { Auction } from '@forecourt/contracts';
import { path } from '../../shared/api/http';
import { http, OPERATOR_API } from '../session';

export type AuctionFields = Pick<Auction, 'title' | 'startsAt' | 'endsAt'>;

const urlOf = ({ id }: Auction) => OPERATOR_API + path`/auctions/${id}`;

export const createAuction = (fields: Partial<AuctionFields>) =>
  http.post<Auction>(`${OPERATOR_API}/auctions`, fields);

export const updateAuction = (auction: Auction, changes: Partial<AuctionFields>) =>
  http.put<Auction>(urlOf(auction), changes);

export const deleteAuction = (auction: Auction) => http.delete<Auction>(urlOf(auction));
