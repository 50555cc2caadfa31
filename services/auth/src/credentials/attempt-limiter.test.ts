import { AttemptLimiter, UNLOCK_SUBJECT } from './attempt-limiter';

const RULE = {
  name: 'guesses',
  perClient: [{ max: 2, windowMs: 60_000, refusal: 'Too many from you.' }],
  strangers: { max: 3, windowMs: 60_000, refusal: 'Too many from strangers.' },
};
const account = { kind: 'dealer', email: 'owner@example.test' };

let attempts, mails;

beforeEach(() => {
  const counts = {};
  const limiter = {
    tryConsume: async (key, { max }) => (counts[key] = (counts[key] ?? 0) + 1) <= max,
  };
  mails = [];
  const [links, mailer] = [{ urlOf: () => '/unlock' }, { send: async (mail) => mails.push(mail) }];
  attempts = new AttemptLimiter(limiter, null, links, mailer, { run: (work) => work() });
});

/** Tries once from each client in turn, and returns each refusal's message, or 'ok'. */
async function tryFrom(ids, { mayMail = true } = {}) {
  const outcomes = [];
  for (const id of ids) {
    const attempt = { account, client: { id, isKnown: id === 'owner' }, mayMail };
    outcomes.push(
      await attempts.consume(RULE, attempt).then(
        () => 'ok',
        ({ message }) => message,
      ),
    );
  }
  return outcomes;
}

test('one stranger alone cannot use up the limit that strangers share', async () => {
  expect((await tryFrom(['a', 'a', 'a', 'a', 'b'])).slice(2)).toEqual([
    'Too many from you.',
    'Too many from you.',
    'ok',
  ]);
});

test('many strangers do not stop a known client, and the owner is mailed once', async () => {
  const refusal = expect.stringMatching(/^Too many from strangers/);
  expect((await tryFrom(['a', 'b', 'c', 'd', 'e', 'owner'])).slice(3)).toEqual([
    refusal,
    refusal,
    'ok',
  ]);
  expect(mails).toMatchObject([{ to: account.email, subject: UNLOCK_SUBJECT }]);
});

test('a known client still has its own limit', async () => {
  expect(await tryFrom(['owner', 'owner', 'owner'])).toEqual(['ok', 'ok', 'Too many from you.']);
});

test('an address with no account gets the same refusal, and no mail', async () => {
  expect((await tryFrom(['a', 'b', 'c', 'd'], { mayMail: false })).at(-1)).toContain(
    UNLOCK_SUBJECT,
  );
  expect(mails).toEqual([]);
});
