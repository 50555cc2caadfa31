import type { StripeConnection } from '@forecourt/contracts';
import { Alert } from '@mui/material';

const NOTICES = {
  down: 'Stripe, our payment provider, is not answering. This is how things last stood, and access stays as it is meanwhile. Try again in a few minutes.',
  off: 'This marketplace takes no payments yet. Its operator opens accounts by hand.',
};

export function ConnectionNotice({ connection }: { connection: StripeConnection }) {
  return connection !== 'ok' && <Alert severity="warning">{NOTICES[connection]}</Alert>;
}
