import { Gauge } from 'prom-client';

export function measureSockets(countOpen: () => number): void {
  new Gauge({
    name: 'forecourt_open_sockets',
    help: 'The sockets that this replica has admitted and still holds.',
    collect() {
      this.set(countOpen());
    },
  });
}
