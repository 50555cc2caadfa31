import { MAIL_SETTINGS, Smtp } from '@forecourt/platform';
import { StartupError, readSettings } from '@forecourt/platform/core';
import { reasonOf } from '../reasons';

export async function checkMail(environment: NodeJS.ProcessEnv): Promise<string> {
  const settings = readSettings({ SMTP_URL: MAIL_SETTINGS.SMTP_URL }, environment);
  try {
    await new Smtp({ SMTP_URL: settings.SMTP_URL, MAIL_FROM: '' }).verify();
  } catch (error) {
    // A server's refusal may quote the login, so its words are left out.
    throw new StartupError(
      (error as { code?: string }).code === 'EAUTH'
        ? 'The login is refused. Mend the user and password in SMTP_URL, percent-encoded.'
        : `It cannot be used (${reasonOf(error)}). Mend SMTP_URL: smtps:// is usually port 465, and smtp:// 587.`,
    );
  }
  return 'It answers, and takes the login if there is one. Nothing was sent.';
}
