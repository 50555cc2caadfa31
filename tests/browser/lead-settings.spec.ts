import { ok } from '../support/client';
import { button, expectProblems, fillIn, heading, openAsDealer, region } from './support/actions';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';

test('a manager tests the CRM address, resends a lead and chooses their alerts', async ({
  page,
  market,
}) => {
  const { dealer, car } = await market.negotiation();
  await openAsDealer(page, dealer, '/settings/leads');
  const leads = region(page, 'CRM leads').getByRole('listitem');
  await button(page, 'Send test lead').click();
  await expect(leads).toHaveText([/Test LeadSent/, new RegExp(`SentOffer on ${car.title}`)]);
  await button(leads.last(), 'Send again').click();
  await expect(leads.last()).toHaveText(/Sent.*1 resend/);
  expect(await market.mailTo(dealer.user.crmEmail)).toHaveLength(3);
  await checkScreen(page, 'lead-settings');

  await page.getByRole('tab', { name: 'Alerts' }).click();
  const messages = page.getByRole('switch', { name: 'Unread messages' });
  await messages.click();
  await expect.poll(async () => (await ok(dealer.get('/api/v1/alerts'))).messages).toBe(false);
  await page.reload();
  await expect(messages).not.toBeChecked();
  await expect(page.getByRole('switch', { name: 'New offers and questions' })).toBeChecked();
  await checkScreen(page, 'alert-settings');
});

test('saved replies are written, corrected and deleted, and a name is used once', async ({
  page,
  market,
}) => {
  const dealer = await market.dealer();
  await openAsDealer(page, dealer, '/settings/replies');
  await expect(heading(page, 'No saved replies yet')).toBeVisible();
  await ok(dealer.post('/api/v1/saved-replies', { title: 'Hours', body: 'We open at 9.' }));
  const replies = region(page, 'Saved replies').getByRole('listitem');
  const modal = page.getByRole('dialog');

  await button(page, 'New reply').click();
  await expectProblems(modal, [['Reply', '', 'Type the reply.']]);
  await fillIn(modal, { Name: 'hours', Reply: 'Hi {name}, come and <b>see</b> the {car}.' });
  await button(modal, 'Save').click();
  await expect(modal).toContainText('Another saved reply has this name.');
  await fillIn(modal, { Name: 'Visit' });
  await button(modal, 'Save').click();
  await expect(modal).toBeHidden();
  await expect(replies).toContainText(['We open at 9.', 'come and <b>see</b> the {car}.']);
  await checkScreen(page, 'saved-replies');

  await button(replies.first(), 'Edit').click();
  await fillIn(modal, { Reply: 'We open at 8.' });
  await button(modal, 'Save').click();
  await button(replies.last(), 'Delete').click();
  await button(modal, 'Delete').click();
  await expect(replies).toHaveText([/^HoursWe open at 8\./]);
});
