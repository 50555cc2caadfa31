import type { AccountType, DealerSession, SpecVehicle } from '@forecourt/contracts';
import type { Mailbox } from '../local/mailbox';
import type { Product } from '../local/product';
import { DEMO_GROUP, DEMO_LOGINS, DEMO_LOT, DEMO_PASSWORD } from './accounts';
import { ApiClient } from './api-client';
import { seedBilling } from './billing';
import { seedBrand } from './brand';
import {
  GROUP_VEHICLES,
  LOT_VEHICLES,
  PICTURES_PER_VEHICLE,
  drawVehicle,
  type DemoVehicle,
} from './vehicles';
import { seedNegotiations } from './negotiations';
import { paint } from './painter';
import { seedStockChanges } from './stock-changes';

export async function seedDemo(
  product: Product,
  mailbox: Mailbox,
  hasSandbox: boolean,
): Promise<void> {
  const api = new ApiClient(product);
  const internal = product.internalClient();

  const operator = { email: DEMO_LOGINS.operator, password: DEMO_PASSWORD };
  await internal.call('createOperator', operator);

  const { token } = await api.call<{ token: string }>('auth', '/api/v1/operator/sessions', {
    body: operator,
  });
  const approved = async (session: DealerSession) => {
    const path = `/api/v1/operator/businesses/${session.user._id}`;
    await api.call('auth', path, {
      method: 'PUT',
      token,
      body: { verificationStatus: 'approved' },
    });
    return session;
  };
  const signUp = (email: string, fullName: string, accountType: AccountType, details: object) =>
    api
      .call<DealerSession>('auth', '/business/auth/v2/sign-up', {
        body: { email, fullName, accountType, password: DEMO_PASSWORD, ...details },
      })
      .then(approved);

  const dealer = await signUp(DEMO_LOGINS.dealer, 'Demo Dealer', 'individual', DEMO_LOT);
  await internal.call('setSubscriptionStatus', { businessId: dealer.user._id, status: 'active' });

  const [headOffice, ...branches] = DEMO_GROUP;
  const owner = await signUp(DEMO_LOGINS.group, 'Demo Owner', 'corporate', headOffice);
  const group = [owner];
  for (const body of branches) {
    const call = { token: owner.token, body };
    group.push(
      await api.call<DealerSession>('auth', '/api/business/v2/create', call).then(approved),
    );
  }

  await seedBrand(api, owner.token);

  const [lot, familyLot = []] = await Promise.all([
    listVehicles(api, dealer, LOT_VEHICLES),
    ...group.map((session, index) => listVehicles(api, session, GROUP_VEHICLES[index] ?? [])),
  ]);
  if (hasSandbox) await seedBilling(api, internal, { operatorToken: token, dealer, group: owner });
  await seedStockChanges(api, token, { token: dealer.token, cars: lot });
  await seedNegotiations(api, mailbox, [
    { token: dealer.token, cars: lot },
    { token: owner.token, cars: familyLot },
  ]);
}

/** Answers the cars newest first, as the portal shows them. */
async function listVehicles(api: ApiClient, { user, token }: DealerSession, cars: DemoVehicle[]) {
  const listed: SpecVehicle[] = [];
  for (const car of cars.toReversed()) {
    const { vehicle } = await api.call<{ vehicle: SpecVehicle }>(
      'vehicles',
      `/vehicle/business/create/${user._id}`,
      { token, body: await formFor(car) },
    );
    listed.unshift(vehicle);
  }
  return listed;
}

async function formFor(car: DemoVehicle): Promise<FormData> {
  const { vin, model, trim, bodyStyle, price, miles, fuelType, ...sameNames } = car;
  const fields = {
    ...sameNames,
    title: `${car.year} ${car.make} ${model} ${trim}`,
    VIN: vin,
    modal: model,
    trimLevel: trim,
    style: bodyStyle,
    priceMinRange: price ?? 0,
    odometerValue: miles,
    fuleType: fuelType,
    condition: 'used',
    titleStatus: 'clean',
  };
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, String(value ?? ''));

  const views = Array.from({ length: PICTURES_PER_VEHICLE }, (_unused, view) =>
    paint(drawVehicle(car, view), 'jpeg'),
  );
  for (const picture of await Promise.all(views)) {
    form.append('image', new Blob([picture]), `${car.stockNumber}.jpg`);
  }
  return form;
}
