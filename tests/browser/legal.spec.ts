import { withOperatorFiles } from '../support/site-gateway';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screens';

const TERMS = '/auth/termsAndConditions';
const PRIVACY = '/auth/privacyPolicy';

test('the templates open signed out, with their PDF and a way back', async ({ page }) => {
  for (const [path, name, title] of [
    [TERMS, 'terms', 'Terms of Service'],
    [PRIVACY, 'privacy', 'Privacy Policy'],
  ]) {
    await page.goto(path);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(page.getByRole('note')).toContainText('a template, not legal advice');
    const link = page.getByRole('link', { name: 'Open the PDF' });
    await expect(link).toHaveAttribute('href', `/site/${name}.pdf`);
    await checkScreen(page, `legal-${name}`);
  }
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page).toHaveURL(/\/auth\/login/);
});

test("the operator's text stays text, and their PDF is linked", async ({ page, request }) => {
  const markup = '<img src=x onerror="alert(1)"> & <b>bold</b>';
  const files = {
    TERMS_FILE: `# Our <i>terms</i>\n\n${markup}\n\nhttps://example.test/${'long'.repeat(40)}`,
    PRIVACY_FILE: await (await request.get('/site/eula.pdf')).body(),
  };
  await withOperatorFiles(files, async (url) => {
    await page.goto(url + TERMS);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Our <i>terms</i>');
    await expect(page.getByText(markup)).toBeVisible();
    await expect(page.getByRole('note')).toHaveCount(0);
    await checkScreen(page, 'legal-own-text');

    await page.goto(url + PRIVACY);
    await expect(page.getByText('published as a PDF')).toBeVisible();
    const link = page.getByRole('link', { name: 'Open the PDF' });
    await expect(link).toHaveAttribute('href', '/site/privacy.pdf');
    await checkScreen(page, 'legal-own-pdf');
  });
});

test('a document that fails to load can be tried again, and Back returns', async ({ page }) => {
  await page.route('**/site/terms.json', (route) => route.abort());
  await page.goto('/auth/signUp');
  await page.getByRole('link', { name: 'Terms and Conditions' }).click();
  await expect(page.getByRole('alert')).toContainText('We could not load the document');
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('heading', { name: 'Terms of Service' })).toBeVisible();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page).toHaveURL('/auth/signUp');
});
