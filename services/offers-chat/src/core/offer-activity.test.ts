import { DecoratedMethods } from '@forecourt/platform';
import { MetadataScanner } from '@nestjs/core';
import { OfferActivity, OnActivity } from './offer-activity';

function activityFor(...instances) {
  const discovery = {
    getProviders: () => instances.map((instance) => ({ instance })),
    getControllers: () => [],
  };
  return new OfferActivity(new DecoratedMethods(discovery, new MetadataScanner()));
}

class Listener {
  constructor(steps, failure) {
    Object.assign(this, { steps, failure });
  }

  @OnActivity('assigned')
  async onAssigned(offer, byPersonId) {
    this.steps.push(`start ${offer._id} ${byPersonId}`);
    await Promise.resolve();
    if (this.failure) throw this.failure;
    this.steps.push('end');
  }

  @OnActivity('erased')
  async onErased() {
    this.steps.push('erased');
  }
}

test('the listeners of one activity run one after the other', async () => {
  const steps = [];
  await activityFor(new Listener(steps), new Listener(steps)).emit('assigned', { _id: 'o' }, 'p');
  expect(steps).toEqual(['start o p', 'end', 'start o p', 'end']);
});

test("a listener's failure reaches the caller, so that the transaction rolls back", async () => {
  const [steps, failure] = [[], new Error('No')];
  const activity = activityFor(new Listener(steps, failure), new Listener(steps));
  await expect(activity.emit('assigned', { _id: 'o' }, 'p')).rejects.toBe(failure);
  expect(steps).toEqual(['start o p']);
});
