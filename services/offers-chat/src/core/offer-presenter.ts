import {
  fromCents,
  type DealerCaller,
  type Offer,
  type OfferStep,
  type Side,
  type TeamMember,
} from '@forecourt/contracts';
import { InternalClient } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { LIVE, type HistoryEntry, type OfferRecord } from './offer.record';
import { Offers, type Party } from './offers.collection';
import { optionalCall } from './optional-call';
import { VehicleStates, type CurrentVehicle } from './vehicle-states';

type Present = (offer: OfferRecord) => Offer;

/** Gives offers what only other services know: how each vehicle stands, and who made each move. */
@Injectable()
export class OfferPresenter {
  constructor(
    private readonly offers: Offers,
    private readonly vehicles: VehicleStates,
    private readonly internal: InternalClient,
  ) {}

  async one(party: Party, offer: OfferRecord): Promise<Offer> {
    return (await this.for(party, [offer]))(offer);
  }

  /** Looks up once what a whole page needs. A dealer's offers are those of the active dealership. */
  async for(party: Party, offers: OfferRecord[]): Promise<Present> {
    if (party.kind === 'buyer') return this.withVehicles('buyer', offers);
    const [present, team] = await Promise.all([
      this.withVehicles('business', offers),
      this.colleaguesIn(party, offers),
    ]);
    return (offer) => {
      const wire = present(offer);
      const history = wire.history.map((step, index) => ({
        ...step,
        ...moverOf(offer.history[index], party, team),
      }));
      return { ...wire, history };
    };
  }

  async withVehicles(reader: Side, offers: OfferRecord[]): Promise<Present> {
    const vehicleOf = await optionalCall(this.vehicles.of(offers));
    return (offer) => {
      const wire = this.offers.toWire(offer, reader);
      const vehicle = vehicleOf?.(offer);
      if (!vehicle) return wire;
      const askingPrice = fromCents(askingCentsOf(offer, vehicle, reader));
      const isOnHold = !vehicle.isDealershipListed && LIVE.$in.includes(offer.status);
      return {
        ...wire,
        suspended: wire.suspended || isOnHold,
        vehicle: { ...wire.vehicle, askingPrice, availability: vehicle.availability },
      };
    };
  }

  /** A key may not see the team. */
  private async colleaguesIn(caller: DealerCaller, offers: OfferRecord[]): Promise<TeamMember[]> {
    const isColleagues = (entry: HistoryEntry) =>
      isByStaff(entry) && !entry.keyId && entry.actorId !== caller.personId;
    if (caller.delegate || !offers.some(({ history }) => history.some(isColleagues))) return [];
    const input = { businessId: caller.businessId, permission: 'account' } as const;
    return (await optionalCall(this.internal.call('teamOf', input)))?.members ?? [];
  }
}

function askingCentsOf(offer: OfferRecord, vehicle: CurrentVehicle, reader: Side): number | null {
  const isRelisted = offer.closedAt !== null && new Date(vehicle.listedAt) > offer.closedAt;
  const isPrivate = reader === 'buyer' && vehicle.availability === 'hidden';
  const isComparable =
    vehicle.businessId === offer.businessId && vehicle.currency === offer.currency;
  return isComparable && !isRelisted && !isPrivate ? vehicle.priceCents : offer.vehicle.priceCents;
}

const isByStaff = ({ by, automatic }: HistoryEntry) => by === 'business' && !automatic;

/** A move that was made with a key is the key's own, and not its issuer's. */
function moverOf(
  entry: HistoryEntry | undefined,
  reader: DealerCaller,
  team: TeamMember[],
): Pick<OfferStep, 'isMine' | 'personName'> {
  if (!entry || !isByStaff(entry) || entry.keyId !== reader.delegate?.keyId) return {};
  if (entry.actorId === reader.personId) return { isMine: true };
  const colleague = team.find(({ personId }) => personId === entry.actorId);
  return colleague ? { personName: colleague.fullName } : {};
}
