export const ALERT_WAIT_MS = {
  /** Long enough for moves in quick succession to share a mail. A new lead does not wait. */
  afterMove: 2000,
  /** Someone who is in the conversation reads it well within this. */
  afterMessage: 15_000,
  /** For more messages in a conversation that was mailed about and is still unread. */
  afterFurtherMessage: 60 * 60_000,
  betweenMails: 10_000,
};

/** What would be due within this time joins a mail that is going out anyway. */
export const NEARLY_DUE_MS = ALERT_WAIT_MS.afterMessage / 2;
