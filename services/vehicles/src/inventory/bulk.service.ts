import {
  formatCount,
  formatNumber,
  toCents,
  type BulkRequest,
  type BulkResult,
  type DealerCaller,
} from '@forecourt/contracts';
import { AppError, AuditTrail, Transactions, invalid, notFound } from '@forecourt/platform';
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
} from './car-changes';
import { CarWriter, type ChangedCar } from './car-writer';
import { storedPrice } from './read-edit';
import { Vehicles } from './vehicles.collection';

interface Plan {
  rule: Rule;
  /** For the audit log. */
  summary: string;
}

const CARS_NAMED_IN_LOG = 20;

/** One action on many cars, in one transaction. A car that refuses it holds up no other. */
@Injectable()
export class BulkService {
  constructor(
    private readonly vehicles: Vehicles,
    private readonly auctions: AuctionsService,
    private readonly writer: CarWriter,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
  ) {}

  apply(caller: DealerCaller, request: BulkRequest): Promise<BulkResult> {
    return this.transactions.run(async () => {
      const { rule, summary } = await this.plan(request);
      const cars = await this.vehicles
        .of(caller)
        .find({ _id: { $in: request.ids } }, { select: { description: 0, knownIssues: 0 } });
      const byId = new Map(cars.map((car) => [car._id, car]));

      const result: BulkResult = { done: [], refused: [] };
      const changes: ChangedCar[] = [];
      for (const id of new Set(request.ids)) {
        const car = byId.get(id);
        try {
          if (!car) throw notFound('vehicle');
          const change = rule(car);
          if (change) changes.push({ car, ...change });
          result.done.push(id);
        } catch (error) {
          if (!(error instanceof AppError)) throw error;
          result.refused.push({ id, title: car?.title ?? 'Unknown car', message: error.message });
        }
      }
      await this.writer.write(caller, changes);
      await this.record(caller, changes, summary);
      return result;
    });
  }

  private async plan({ action, amount, auctionId }: BulkRequest): Promise<Plan> {
    switch (action) {
      case 'enable':
        return { rule: (car) => setEnabled(car, true), summary: 'Enabled' };
      case 'disable':
        return { rule: (car) => setEnabled(car, false), summary: 'Disabled' };
      case 'delete':
        return { rule: remove, summary: 'Deleted' };
      case 'setPrice':
      case 'changePriceBy':
      case 'changePriceByPercent':
        return pricePlan(action, required('amount', amount));
      case 'enterAuction': {
        const auction = await this.auctions.openForEntries(required('auctionId', auctionId));
        return {
          rule: (car) => enterAuction(car, auction),
          summary: `Entered in ${auction.title}`,
        };
      }
      case 'leaveAuction': {
        const auction = await this.auctions.find(required('auctionId', auctionId));
        return {
          rule: (car) => leaveAuction(car, auction),
          summary: `Taken out of ${auction.title}`,
        };
      }
    }
  }

  /** Many cars share one entry, which keeps the action quick and the log readable. */
  private async record(caller: DealerCaller, changes: ChangedCar[], summary: string) {
    const [first, second] = changes;
    if (!first) return;
    if (!second) return this.writer.record(caller, first);

    const names = changes
      .slice(0, CARS_NAMED_IN_LOG)
      .map(({ car }) => (car.stockNumber ? `${car.title} (${car.stockNumber})` : car.title));
    const unnamed = changes.length - names.length;
    await this.audit.record(caller, {
      action: 'inventory.changed',
      record: { id: caller.businessId, label: formatCount(changes.length, 'car') },
      detail: `${summary}: ${names.join(', ')}${unnamed > 0 ? ` and ${formatNumber(unnamed)} more` : ''}.`,
    });
  }
}

function pricePlan(
  action: 'setPrice' | 'changePriceBy' | 'changePriceByPercent',
  amount: number,
): Plan {
  const figure = formatNumber(amount);
  if (action === 'setPrice') {
    if (amount < 0) throw invalid({ amount: 'A price cannot be below 0.' });
    return { rule: (car) => setPrice(car, storedPrice(amount)), summary: `Price set to ${figure}` };
  }
  if (amount === 0) throw invalid({ amount: 'A change of 0 changes nothing.' });
  if (action === 'changePriceBy') {
    const shifted = (cents: number) => cents + toCents(amount);
    return { rule: (car) => changePrice(car, shifted), summary: `Price changed by ${figure}` };
  }
  // Nobody asks $18,429.03 for a car.
  const scaled = (cents: number) => toCents(Math.round((cents * (100 + amount)) / 10_000));
  return { rule: (car) => changePrice(car, scaled), summary: `Price changed by ${figure}%` };
}

function required<Value>(name: string, value: Value | undefined): Value {
  if (value === undefined) throw invalid({ [name]: `${name} is required for this action.` });
  return value;
}
