import { parseEntries, type Entry } from '../shared/entries';
import type { FeedCollections } from '../shared/feed-collections';
import type { FeedRunRecord } from '../shared/run.records';
import {
  keysNaming,
  stockKeyAsSupplied,
  withPartialKeys,
  type Identifiable,
} from '../../core/vehicle-keys';

type KeyedVehicle = Identifiable & { feedKey: string | null };

/**
 * Which vehicles a run's whole file names. It is built from the batches, so any worker can have it.
 */
export class FileIndex {
  /** The keys of all rows that are not marked sold, unreadable ones included. */
  readonly listed = new Set<string>();
  /** The vehicles that a row was found to match exactly. */
  readonly unchanged = new Set<string>();
  private readonly sold = new Set<string>();
  /** Whether any of the rows with that stock key lacks a VIN. */
  private readonly stockKeys = new Map<string, boolean>();

  private constructor(private readonly supplied: readonly string[]) {}

  static async of(run: FeedRunRecord, db: FeedCollections): Promise<FileIndex> {
    const index = new FileIndex(run.supplied);
    for await (const batch of db.batchesOf(run, { kind: { $ne: 'leaving' } })) {
      for (const entry of parseEntries(batch)) index.add(entry);
    }
    return index;
  }

  lists(vehicle: KeyedVehicle): boolean {
    return keysNaming(vehicle).some((key) => this.listed.has(key));
  }

  marksSold(vehicle: KeyedVehicle): boolean {
    return keysNaming(vehicle).some((key) => this.sold.has(key));
  }

  /** Whether a row that has gained or lost its VIN will claim this vehicle when it is applied. */
  willClaim(vehicle: KeyedVehicle): boolean {
    const hasRowWithoutVin = this.stockKeys.get(stockKeyAsSupplied(vehicle, this.supplied) ?? '');
    return hasRowWithoutVin !== undefined && (hasRowWithoutVin || vehicle.vin === null);
  }

  private add({ verdict, key, vin, stockKey, vehicleId }: Entry): void {
    if (key) (verdict === 'sold' ? this.sold : this.listed).add(key);
    if (verdict === 'unchanged' && vehicleId) this.unchanged.add(vehicleId);
    if (!stockKey) return;
    if (vin === null) for (const some of withPartialKeys(stockKey)) this.stockKeys.set(some, true);
    else if (!this.stockKeys.has(stockKey)) this.stockKeys.set(stockKey, false);
  }
}
