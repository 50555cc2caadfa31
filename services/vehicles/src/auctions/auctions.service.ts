import {
  LIMITS,
  toSpecAuction,
  type Auction,
  type AuditAction,
  type DealerCaller,
  type OperatorCaller,
  type SpecAuction,
} from '@forecourt/contracts';
import {
  AuditTrail,
  Outbox,
  Page,
  Transactions,
  anyOf,
  conflict,
  findPage,
  omitUndefined,
  invalid,
  newId,
  notFound,
  type ListQuery,
  type Send,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { matchingSearch, searchTextFor } from '../core/search-text';
import { INDEXES } from '../core/vehicle-indexes';
import { Vehicles } from '../core/vehicles.collection';
import type { AuctionChangesBody, AuctionFilter, NewAuctionBody } from './auction.inputs';
import { AuctionRecord, statusOf, toUncountedAuction, withStatus } from './auction.record';

type Viewer = DealerCaller | OperatorCaller;

const inUtc = (isoTime: string) => `${isoTime.slice(0, 16).replace('T', ' ')} UTC`;

@Injectable()
export class AuctionsService {
  /** After the commit, since an auction may have more vehicles than one transaction can write. */
  private readonly takeVehiclesOut: Send<string>;

  constructor(
    @InjectModel(AuctionRecord.name) private readonly auctions: Model<AuctionRecord>,
    private readonly vehicles: Vehicles,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
    outbox: Outbox,
  ) {
    this.takeVehiclesOut = outbox.open({
      name: 'auction-removal',
      async deliver(auctionIds: string) {
        await vehicles.acrossDealerships.updateMany({ auctionIds }, { $pull: { auctionIds } });
      },
    });
  }

  async list(viewer: Viewer, list: ListQuery<AuctionFilter>): Promise<Page<Auction>> {
    const { id, q, status } = list.filter;
    const filter = {
      ...omitUndefined({ _id: anyOf(id), searchText: matchingSearch(q) }),
      ...(status && withStatus(status)),
    };
    const { items, skip, total } = await findPage(this.auctions, filter, list);
    return new Page(
      await Promise.all(items.map((item) => this.counted(viewer, item))),
      skip,
      total,
    );
  }

  async searchByTitle(title: string | undefined): Promise<SpecAuction[]> {
    const found = await this.auctions
      .find(omitUndefined({ searchText: matchingSearch(title) }))
      .sort({ startsAt: -1, _id: -1 })
      .limit(LIMITS.specListPage)
      .lean();
    return found.map((auction) => toSpecAuction(toUncountedAuction(auction)));
  }

  async get(operator: OperatorCaller, auctionId: string): Promise<Auction> {
    return this.counted(operator, await this.find(auctionId));
  }

  /** Safe to repeat: the same title and times answer the auction that has them. */
  async create(operator: OperatorCaller, body: NewAuctionBody): Promise<Auction> {
    const fields = storedFields(body);
    const auction = await this.transactions.runSerialized(operator.operatorId, async () => {
      const earlier = await this.auctions.findOne(fields).lean();
      if (earlier) return earlier;
      const made = { _id: newId(), version: 1, ...fields };
      await this.auctions.create(made);
      await this.record(operator, 'auction.created', made);
      return made;
    });
    return this.counted(operator, auction);
  }

  async update(
    operator: OperatorCaller,
    auctionId: string,
    body: AuctionChangesBody,
  ): Promise<Auction> {
    const updated = await this.transactions.run(async () => {
      const stored = await this.find(auctionId);
      const fields = storedFields({ ...toUncountedAuction(stored), ...omitUndefined(body) });
      await this.auctions.updateOne({ _id: auctionId }, { $set: fields });
      await this.record(operator, 'auction.changed', { ...stored, ...fields });
      return { ...stored, ...fields };
    });
    return this.counted(operator, updated);
  }

  async remove(operator: OperatorCaller, auctionId: string): Promise<Auction> {
    const auction = await this.get(operator, auctionId);
    await this.transactions.run(async () => {
      const removed = await this.auctions.findOneAndDelete({ _id: auctionId }).lean();
      if (!removed) throw notFound('auction');
      await this.takeVehiclesOut(auctionId);
      await this.record(operator, 'auction.deleted', removed);
    });
    return auction;
  }

  async find(auctionId: string): Promise<AuctionRecord> {
    const auction = await this.auctions.findOne({ _id: auctionId }).lean();
    if (!auction) throw notFound('auction');
    return auction;
  }

  /** Call inside the transaction that enters the vehicles. */
  async openForEntries(auctionId: string): Promise<AuctionRecord> {
    const auction = await this.find(auctionId);
    if (statusOf(auction) === 'ended') {
      throw conflict('auction_ended', `${auction.title} has ended. Choose another auction.`);
    }
    await this.auctions.updateOne({ _id: auctionId }, { $inc: { version: 1 } });
    return auction;
  }

  private async counted(viewer: Viewer, auction: AuctionRecord): Promise<Auction> {
    const entered = { auctionIds: auction._id, archivedBy: null };
    const hint = INDEXES.auctionEntries;
    const vehicleCount = await (viewer.kind === 'dealer'
      ? this.vehicles.of(viewer).count(entered, hint)
      : this.vehicles.acrossDealerships.countDocuments(entered, { hint }));
    return { ...toUncountedAuction(auction), vehicleCount };
  }

  private record(operator: OperatorCaller, action: AuditAction, auction: AuctionRecord) {
    const { id, title, startsAt, endsAt } = toUncountedAuction(auction);
    const detail = `From ${inUtc(startsAt)} to ${inUtc(endsAt)}.`;
    return this.audit.record(operator, { action, record: { id, label: title }, detail });
  }
}

function storedFields({ title, ...times }: NewAuctionBody) {
  const [startsAt, endsAt] = [new Date(times.startsAt), new Date(times.endsAt)];
  if (!(endsAt > startsAt)) throw invalid({ endsAt: 'The end must come after the start.' });
  return { title, searchText: searchTextFor([title]), startsAt, endsAt };
}
