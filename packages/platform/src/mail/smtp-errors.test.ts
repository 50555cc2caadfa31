import { isBadRecipient } from './smtp-errors';

const replyTo = (command, response) => ({ command, response, responseCode: parseInt(response) });

test.each([
  ['RCPT TO', '550 5.1.1 <a@b.test>: User unknown in relay recipient table'],
  ['RCPT TO', '550-5.1.1 No such account\n550 5.1.1 Check the address'],
  ['RCPT TO', '556 5.1.10 That domain takes no mail'],
  ['RCPT TO', '550 5.2.1 The mailbox is disabled'],
  ['RCPT TO', '501 5.1.3 Bad address'],
  ['RCPT TO', '550 No such user here'],
  ['RCPT TO', '550 5.5.0 Mailbox unavailable'],
  ['RCPT TO', '550 <author@unlimited.test> is unknown'],
  ['DATA', '550 5.1.1 No such user'],
])('%s answered with %j is a bad recipient', (command, response) => {
  expect(isBadRecipient(replyTo(command, response))).toBe(true);
});

test.each([
  ['DATA', '550 5.4.5 Daily quota spent'],
  ['DATA', '554 Address is not verified'],
  ['DATA', '550 No'],
  ['DATA', '552 5.3.4 Too large'],
  ['MAIL FROM', '550 5.1.1 No such user'],
  ['RCPT TO', '550 5.4.5 Daily quota spent'],
  ['RCPT TO', '554 5.7.1 <a@b.test>: Relay access denied'],
  ['RCPT TO', '550 5.1.0 <cars@b.test>: Sender address rejected: User unknown'],
  ['RCPT TO', '553 5.1.8 No such domain'],
  ['RCPT TO', '552 5.2.2 Mailbox full'],
  ['RCPT TO', '530 Say who you are first'],
  ['RCPT TO', '550 relay not permitted'],
  ['RCPT TO', '550 Your domain has exceeded its mails per hour'],
  ['RCPT TO', '450 4.1.1 Not known yet'],
])('%s answered with %j is not', (command, response) => {
  expect(isBadRecipient(replyTo(command, response))).toBe(false);
});
