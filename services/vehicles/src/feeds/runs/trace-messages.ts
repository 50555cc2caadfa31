import { UPLOAD_FEED_ID } from '@forecourt/contracts';
import type { VehicleRecord } from '../../core/vehicle.record';
import type { Entry, Verdict } from '../shared/entries';
import type { FeedRunRecord } from '../shared/run.records';

const PHRASES: Record<Verdict, [did: string, would: string]> = {
  created: ['was added', 'would be added'],
  updated: ['was updated', 'would be updated'],
  unchanged: ['was in the file, and needed no change', 'is in the file, and needs no change'],
  archived: ['was archived', 'would be archived'],
  flagged: ['was flagged', 'would be flagged'],
  skipped: ['was skipped', 'would be skipped'],
  sold: ['was not listed', 'would not be listed'],
  rejected: ['was refused', 'is refused'],
  waiting: ['was not reached', 'was not reached'],
};

const sentences = (...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join(' ');

export function aboutEntry(
  run: FeedRunRecord,
  entry: Entry,
  vehicle: VehicleRecord | undefined,
): string {
  const { row, verdict, reason, changes = [] } = entry;
  const name = entry.title ?? vehicle?.title ?? entry.vin ?? entry.stockNumber ?? 'The car';
  const isForecast = run.status === 'preview' || run.status === 'held';
  const [did, would] = PHRASES[verdict];
  const changed = changes.map(
    ({ label, before, after }) => `${label} from ${before ?? 'none'} to ${after ?? 'none'}`,
  );
  return sentences(
    `${name}${row === null ? '' : `, on line ${row},`} ${isForecast ? would : did}${changed.length > 0 ? `: ${changed.join('; ')}` : ''}.`,
    reason,
    ...run.problems
      .filter((problem) => problem.row === row && problem.message !== reason)
      .map(({ message }) => message),
    isForecast && 'The run is waiting for you to apply it.',
    run.status === 'undone' && 'The run was undone since.',
    vehicle && verdict !== 'archived' && verdict !== 'skipped' && whyHidden(vehicle),
  );
}

export function aboutUnlistedVehicle(run: FeedRunRecord | null, vehicle: VehicleRecord): string {
  return sentences(
    run ? `${vehicle.title} was not in the last run's file.` : `${vehicle.title} has met no run.`,
    whyHidden(vehicle) ?? whyKept(run, vehicle),
  );
}

export function aboutNothing(run: FeedRunRecord | null, typed: string): string {
  if (!run)
    return `No file has been read lately, and none of your cars has the VIN or stock number ${typed}.`;
  return sentences(
    `No row of the last run's file has the VIN or stock number ${typed}, and neither has any of your cars.`,
    run.hasUnknownRows && 'Some refused rows could not be identified, and it may be one of those.',
    run.routes.length > 0 && "Only the rows of this dealership's dealer ids were read.",
    'Check that the system which makes the file exports this car.',
  );
}

function whyHidden({ archivedBy, sellingStatus, enabled, takedown }: VehicleRecord): string | null {
  if (takedown) return 'The marketplace operator took its listing down.';
  if (archivedBy === 'dealer') return 'You deleted it, and it is among the archived cars.';
  if (archivedBy === 'feed') return 'It is archived, and comes back when a file lists it again.';
  if (sellingStatus === 'sold') return 'It is marked as sold here.';
  if (sellingStatus === 'pending') return 'It is held for an offer that you accepted.';
  return enabled ? null : 'It is disabled, so buyers do not see it.';
}

function whyKept(run: FeedRunRecord | null, { feedId, feedHash }: VehicleRecord): string | null {
  if (feedId === null) return 'It was entered by hand, so no run archives it.';
  if (feedId === UPLOAD_FEED_ID)
    return 'It came from an upload, so it stays unless you ask an upload to archive it.';
  if (feedHash === null)
    return 'You brought it back by hand, so it stays until the feed has listed it again.';
  return run?.hasUnknownRows
    ? 'It stays, because a row that could not be read might be this car.'
    : null;
}
