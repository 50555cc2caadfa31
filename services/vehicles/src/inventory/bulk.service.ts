import {
  toCents,
  type BulkRequest,
  type BulkResult,
  type DealerCaller,
} from '@forecourt/contracts';
import { AppError, Transactions, invalid, notFound } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { AuctionsService } from '../auctions/auctions.service';
import {
  changePrice,
  enterAuction,
  leaveAuction,
  remove,
  setEnabled,
  setPrice,
  type Rule,
  type VehicleUpdate,
} from '../core/vehicle-changes';
import { VehicleWriter } from '../core/vehicle-writer';
import { storedPrice } from './read-edit';
import { Vehicles } from '../core/vehicles.collection';

/** One action on many vehicles, in one transaction. A vehicle that refuses it holds up no other. */
@Injectable()
export class BulkService {
  constructor(
    private readonly vehicles: Vehicles,
    private readonly auctions: AuctionsService,
    private readonly writer: VehicleWriter,
    private readonly transactions: Transactions,
  ) {}

  apply(caller: DealerCaller, request: BulkRequest): Promise<BulkResult> {
    return this.transactions.run(async () => {
      const rule = await this.ruleFor(request);
      const vehicles = await this.vehicles
        .of(caller)
        .find({ _id: { $in: request.ids } }, { select: { description: 0, knownIssues: 0 } });
      const byId = new Map(vehicles.map((vehicle) => [vehicle._id, vehicle]));

      const result: BulkResult = { done: [], unchanged: [], archived: [], refused: [] };
      const changes: VehicleUpdate[] = [];
      for (const id of new Set(request.ids)) {
        const vehicle = byId.get(id);
        try {
          if (!vehicle) throw notFound('vehicle');
          const change = rule(vehicle);
          if (change) changes.push({ vehicle, ...change });
          else result.unchanged.push(id);
          if (change?.set?.archivedBy) result.archived.push(id);
          result.done.push(id);
        } catch (error) {
          if (!(error instanceof AppError)) throw error;
          result.refused.push({
            id,
            title: vehicle?.title ?? 'Unknown car',
            message: error.message,
          });
        }
      }
      await this.writer.write(caller, changes);
      return result;
    });
  }

  private async ruleFor({ action, amount, auctionId }: BulkRequest): Promise<Rule> {
    switch (action) {
      case 'enable':
      case 'disable':
        return (vehicle) => setEnabled(vehicle, action === 'enable');
      case 'delete':
        return remove;
      case 'setPrice':
      case 'changePriceBy':
      case 'changePriceByPercent':
        return priceRule(action, required('amount', amount));
      case 'enterAuction': {
        const auction = await this.auctions.openForEntries(required('auctionId', auctionId));
        return (vehicle) => enterAuction(vehicle, auction);
      }
      case 'leaveAuction': {
        const auction = await this.auctions.find(required('auctionId', auctionId));
        return (vehicle) => leaveAuction(vehicle, auction);
      }
    }
  }
}

function priceRule(
  action: 'setPrice' | 'changePriceBy' | 'changePriceByPercent',
  amount: number,
): Rule {
  if (action === 'setPrice') {
    if (amount < 0) throw invalid({ amount: 'A price cannot be below 0.' });
    return (vehicle) => setPrice(vehicle, storedPrice(amount));
  }
  if (amount === 0) throw invalid({ amount: 'A change of 0 changes nothing.' });
  if (action === 'changePriceBy')
    return (vehicle) => changePrice(vehicle, (cents) => cents + toCents(amount));
  // Nobody asks $18,429.03 for a vehicle.
  const scaled = (cents: number) => toCents(Math.round((cents * (100 + amount)) / 10_000));
  return (vehicle) => changePrice(vehicle, scaled);
}

function required<Value>(name: string, value: Value | undefined): Value {
  if (value === undefined) throw invalid({ [name]: `${name} is required for this action.` });
  return value;
}
