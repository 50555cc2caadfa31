import { MAIL_SETTINGS, SmtpLoginFailure, verifyMailServer } from '@forecourt/platform';
import { StartupError, readSettings } from '@forecourt/platform/core';
import { reasonOf } from '../error-text';

export async function checkMail(environment: NodeJS.ProcessEnv): Promise<string> {
  const settings = readSettings({ SMTP_URL: MAIL_SETTINGS.SMTP_URL }, environment);
  try {
    await verifyMailServer(settings.SMTP_URL);
  } catch (error) {
    if (error instanceof SmtpLoginFailure) throw new StartupError(error.message);
    const reason = reasonOf(error);
    const remedy = /certificate/i.test(reason)
      ? "Put the name on the server's certificate in SMTP_URL, or give the server one that is trusted."
      : 'Mend SMTP_URL: smtps:// is usually port 465, and smtp:// 587.';
    throw new StartupError(`It cannot be used (${reason}). ${remedy}`);
  }
  return 'It answers, and takes the login if there is one. Nothing was sent.';
}
