// The worker thread of OfflineDecoder. A failure here ends the thread and nothing else.
import { parentPort, workerData } from 'node:worker_threads';
import { specificationFromVpic } from '../vpic-specification';
import { VpicDatabase } from './vpic-database';

// Messages wait until there is a listener, and are answered in the order they came.
void VpicDatabase.open(workerData as string).then((database) => {
  parentPort?.on('message', (vin: string) => {
    parentPort?.postMessage(specificationFromVpic(database.lookUp(vin)));
  });
});
