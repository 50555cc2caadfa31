import { DAY_MS, type Auction, type BulkRequest, type SpecVehicle } from '@forecourt/contracts';
import type { ApiClient } from './api-client';

/** Gives an inventory what a few weeks of trade would: price cuts, a vehicle in the workshop, an auction. */
export async function seedStockChanges(
  api: ApiClient,
  operatorToken: string,
  { token, vehicles }: { token: string; vehicles: SpecVehicle[] },
): Promise<void> {
  const inDays = (days: number) => new Date(Date.now() + days * DAY_MS).toISOString();
  const makeAuction = (title: string, firstDay: number, lastDay: number) =>
    api.call<Auction>('vehicles', '/api/v1/operator/auctions', {
      token: operatorToken,
      body: { title, startsAt: inDays(firstDay), endsAt: inDays(lastDay) },
    });
  const apply = (indexes: number[], request: Omit<BulkRequest, 'ids'>) =>
    api.call('vehicles', '/api/v1/vehicles/bulk', {
      token,
      body: { ids: indexes.map((index) => vehicles[index]?._id), ...request },
    });

  const { id: auctionId } = await makeAuction('Truck and SUV Days', -1, 13);
  await makeAuction('Sports Car Weekend', 30, 32);
  await apply([1, 8, 9, 11], { action: 'enterAuction', auctionId });
  await apply([2, 5, 10], { action: 'changePriceBy', amount: -500 });
  await apply([5], { action: 'changePriceBy', amount: -950 });
  await apply([12], { action: 'disable' });
}
