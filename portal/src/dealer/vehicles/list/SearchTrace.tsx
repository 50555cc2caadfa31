import type { VehicleRow } from '@forecourt/contracts';
import { lazy, Suspense } from 'react';
import { useCanAccess } from 'react-admin';
import { loadChunk } from '../../../shared/ui/lazy-screen';
import { useVehicleFilter } from './filter';
import { isIdentifierSearch } from './identifier-search';

const SearchAnswer = lazy(() => loadChunk(import('../../feed-runs/trace/SearchAnswer')));

/** Adds what the feed did to a search for a VIN or a stock number. */
export function SearchTrace({ found }: { found: VehicleRow[] }) {
  // It comes from the address, where it may be anything.
  const typed: unknown = useVehicleFilter().filter.q;
  const search = typeof typed === 'string' ? typed.trim() : '';
  const { canAccess } = useCanAccess({ resource: 'feed-runs', action: 'list' });
  if (!canAccess || !isIdentifierSearch(search, found)) return null;
  return (
    <Suspense>
      <SearchAnswer identifier={search} />
    </Suspense>
  );
}
