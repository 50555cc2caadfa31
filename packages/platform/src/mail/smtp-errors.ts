import { NotAccepted, Undeliverable } from '../outbox/outbox';

/** What nodemailer adds to its errors. */
interface SmtpError extends Error {
  code?: string;
  originalCode?: string;
  timeoutType?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

const ENHANCED_STATUS = /^\d{3}[ -]#?(\d\.\d{1,3}\.\d{1,3})\b/;

/** No such mailbox or domain, bad syntax, moved, takes no mail, disabled, and not ASCII. */
const BAD_RECIPIENT = ['5.1.1', '5.1.2', '5.1.3', '5.1.6', '5.1.10', '5.2.1', '5.6.7'];

/** These say no more than the reply's three digits do. */
const VAGUE = ['5.0.0', '5.1.0', '5.5.0'];
const BAD_MAILBOX_REPLIES = [501, 550, 551, 553];

/** Many servers keep back their objection to the sender until a recipient is named. */
const ABOUT_THE_SENDER =
  /relay|sender|sending|auth|log ?in|quota|limit|exceed|too many|spam|block|blacklist|polic|denied|suspend|verif|tls/i;

/** False when in doubt, since a mail that keeps waiting can still be sent. */
export function isBadRecipient({
  command,
  response = '',
  responseCode = 0,
}: Partial<SmtpError>): boolean {
  if (responseCode < 500) return false;
  const status = ENHANCED_STATUS.exec(response)?.[1];
  if (status && !VAGUE.includes(status)) {
    // A mail has one recipient, so a refusal after the data can be about no other.
    const isAboutThem = command === 'RCPT TO' || (command === 'DATA' && status.startsWith('5.1.'));
    return isAboutThem && BAD_RECIPIENT.includes(status);
  }
  return (
    command === 'RCPT TO' &&
    BAD_MAILBOX_REPLIES.includes(responseCode) &&
    !ABOUT_THE_SENDER.test(response.replace(/\S+@\S+/g, ''))
  );
}

/** The server refuses the login, or offers no TLS to send it over. */
export class SmtpLoginFailure extends NotAccepted {}

/** Turns nodemailer's error into one that tells the outbox what to do. */
export function classify(thrown: unknown): Error {
  const error = thrown as SmtpError;
  const { code, command, responseCode, originalCode, timeoutType } = error;
  if (isBadRecipient(error)) {
    return new Undeliverable('The mail server refused the recipient', { cause: error });
  }
  // The server's own words may quote the login, so they are left out.
  if (code === 'EAUTH') {
    return new SmtpLoginFailure(
      'The login is refused. Mend the user and password in SMTP_URL, percent-encoded.',
    );
  }
  if (command === 'STARTTLS' && responseCode) {
    return new SmtpLoginFailure(
      'The mail server does not start TLS, so no login was sent. Point SMTP_URL at a port that has TLS.',
    );
  }
  const isUnanswered =
    timeoutType === 'SOCKET_TIMEOUT' || code === 'ECONNECTION' || originalCode === 'ECONNRESET';
  if (responseCode || isUnanswered) return new NotAccepted(error.message);
  // A host with several addresses fails with a code and no message.
  return new Error(error.message || originalCode, { cause: error });
}
