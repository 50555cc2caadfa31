const URL_LOGIN = /(?<=:\/\/)\S*@/g;

/** An error's own words, on one line, without the login of any address that they quote. */
export function reasonOf(error: unknown): string {
  // A host with several addresses fails with one error for each, and no message of its own.
  if (error instanceof AggregateError && !error.message) return reasonOf(error.errors[0]);
  const { message = 'no answer' } = (error ?? {}) as Partial<Error>;
  return message.replace(URL_LOGIN, '').replace(/\s+/g, ' ').trim().replace(/\.$/, '');
}
