import { Allow } from '@forecourt/platform';

/** A dealership that is gated keeps its billing, since paying is its way back in. */
export const AllowOwner = () => Allow.dealer('billing', { evenWhenGated: true });
