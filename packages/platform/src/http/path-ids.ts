// A path parameter is named for the kind of record it points at. The route-table test relies on
// that to fill it with another dealership's id.
import { RecordId } from './fields';

export class BusinessPath {
  @RecordId() businessId!: string;
}

export class VehiclePath {
  @RecordId() vehicleId!: string;
}

export class OfferPath {
  @RecordId() offerId!: string;
}

export class AuctionPath {
  @RecordId() auctionId!: string;
}
