import type { Business, BuyerSession, CurrentUser, DealerSession } from './accounts';
import type { Message } from './chat';
import type { ErrorBody } from './envelope';
import type { FeedRun } from './feeds';
import type { Offer } from './offers';
import type { Plan } from './plans';
import type { SpecConversation, SpecMessage, SpecOffer, SpecVehicle } from './spec-names';
import type { Listing, ListingRow, Vehicle, VehicleRow } from './vehicles';

/** The types that routes answer with. The build turns them into the schemas of the OpenAPI page. */
export interface WireTypes {
  Business: Business;
  BuyerSession: BuyerSession;
  CurrentUser: CurrentUser;
  DealerSession: DealerSession;
  ErrorBody: ErrorBody;
  FeedRun: FeedRun;
  Listing: Listing;
  ListingRow: ListingRow;
  Message: Message;
  Offer: Offer;
  Plan: Plan;
  SpecConversation: SpecConversation;
  SpecMessage: SpecMessage;
  SpecOffer: SpecOffer;
  SpecVehicle: SpecVehicle;
  Vehicle: Vehicle;
  VehicleRow: VehicleRow;
}
