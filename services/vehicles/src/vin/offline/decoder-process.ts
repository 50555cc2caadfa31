// The child of OfflineDecoder. Only the channel to its parent keeps it alive, so it ends with it.
import type { VinSpecification } from '@forecourt/contracts';
import { specificationFromVpic } from '../vpic-specification';
import { VpicDatabase } from './vpic-database';

export type DecoderMessage = { found: VinSpecification } | { fatal: string };

const send = (message: DecoderMessage) => process.send?.(message);
const fail = (error: unknown) => send({ fatal: String(error) });

const opening = VpicDatabase.open(process.argv[2] ?? '');
opening.catch(fail);

// Answers go in the order of the questions, and after a failure the parent ends this process.
process.on('message', (vin: string) => {
  opening
    .then((database) => specificationFromVpic(database.lookUp(vin)))
    .then((found) => send({ found }), fail);
});
