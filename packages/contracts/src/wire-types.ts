import type {
  Business,
  BuyerSession,
  CurrentUser,
  DealerSession,
  LocatedDealership,
  OperatorAccount,
  RecoveryCodes,
  TwoStepSetup,
  TwoStepStatus,
} from './accounts';
import type { AuditEvent } from './audit';
import type { Message } from './chat';
import type { ErrorBody } from './envelope';
import type { FeedRun } from './feeds';
import type { Offer } from './offers';
import type { Plan } from './plans';
import type { SpecConversation, SpecMessage, SpecOffer, SpecVehicle } from './spec-names';
import type { DelegateKey, Invitation, InvitationPreview, IssuedKey, Member } from './team';
import type { DecodedVin } from './vin';
import type { Listing, ListingRow, Vehicle, VehicleRow } from './vehicles';

/** The types that routes answer with. The build turns them into the schemas of the OpenAPI page. */
export interface WireTypes {
  AuditEvent: AuditEvent;
  Business: Business;
  BuyerSession: BuyerSession;
  CurrentUser: CurrentUser;
  DealerSession: DealerSession;
  DecodedVin: DecodedVin;
  DelegateKey: DelegateKey;
  ErrorBody: ErrorBody;
  FeedRun: FeedRun;
  Invitation: Invitation;
  InvitationPreview: InvitationPreview;
  IssuedKey: IssuedKey;
  Listing: Listing;
  ListingRow: ListingRow;
  LocatedDealership: LocatedDealership;
  Member: Member;
  Message: Message;
  Offer: Offer;
  OperatorAccount: OperatorAccount;
  Plan: Plan;
  RecoveryCodes: RecoveryCodes;
  SpecConversation: SpecConversation;
  SpecMessage: SpecMessage;
  SpecOffer: SpecOffer;
  SpecVehicle: SpecVehicle;
  TwoStepSetup: TwoStepSetup;
  TwoStepStatus: TwoStepStatus;
  Vehicle: Vehicle;
  VehicleRow: VehicleRow;
}
