import { EVENT_ROUTES, INTERNAL_ROUTES } from '@forecourt/contracts';
import { market, system } from '../support/shared';

const calls = Object.entries(INTERNAL_ROUTES).map(([name, { from, to }]) => [
  to,
  `/calls/${name}`,
  from[0],
]);
const events = Object.entries(EVENT_ROUTES).flatMap(([name, { from, to }]) =>
  to.map((service) => [service, `/events/${name}`, from[0]]),
);

test.each([...calls, ...events])(
  '%s has a handler for %s, and keeps input of the wrong type from it',
  async (service, path, caller) => {
    const response = await system.internalCall(service, path, 'text', caller);
    expect(response.status).toBe(422);
    expect((await response.json()).message).toMatch(/^body\/input must be/);
  },
);

test('a query operator in place of an id is refused, by the name of its field', async () => {
  const dealer = await market.dealer();
  const { id } = await dealer.addCar();
  const ask = (businessId) =>
    system.internalCall('vehicles', '/calls/ownsVehicle', { businessId, vehicleId: id }, 'auth');

  expect(await (await ask(dealer.id)).json()).toEqual({ output: true });
  expect(await (await ask({ $ne: null })).json()).toMatchObject({
    code: 'invalid_input',
    message: 'body/input/businessId must be string',
  });
});
