import { LIMITS, RESOLUTIONS, type Resolution } from '@forecourt/contracts';
import { Flag, IdFilter, OneOf, SeenVersion, Text, type ListShape } from '@forecourt/platform';

export class DisputeFilter extends IdFilter {
  @Flag({ optional: true, about: 'Whether it still waits for a decision' }) open?: boolean;
}

export const DISPUTE_LIST: ListShape<DisputeFilter> = {
  filter: DisputeFilter,
  sortable: { openedAt: 'dispute.openedAt' },
  defaultSort: ['openedAt', 'DESC'],
};

export class ResolutionBody extends SeenVersion {
  @OneOf(RESOLUTIONS) outcome!: Resolution;

  @Text({
    example: 'The listing named the fault.',
    max: LIMITS.message,
    missing: 'Write a note that explains the decision to both sides.',
  })
  note!: string;
}
