import { AppError, StartupError } from '@forecourt/platform/core';

const URL_LOGIN = /(?<=:\/\/)\S*@/g;

/** An error's message on one line, without the login of any URL in it. */
export function reasonOf(error: unknown): string {
  // A host with several addresses fails with one error for each, and no message of its own.
  if (error instanceof AggregateError && !error.message) return reasonOf(error.errors[0]);
  const { message = 'no answer' } = (error ?? {}) as Partial<Error>;
  return message.replace(URL_LOGIN, '').replace(/\s+/g, ' ').trim().replace(/\.$/, '');
}

const REMEDIES: Partial<Record<string, string>> = {
  ENOSPC: 'Make room on that disk.',
  EDQUOT: 'Make room on that disk.',
  EACCES: 'Run this as the user who owns that folder.',
  EROFS: 'Mount that folder for writing.',
};

/** For a command that met something unforeseen: its cause, and the likeliest remedy. */
export function explainFailure(error: unknown): string {
  if (error instanceof StartupError || error instanceof AppError) return error.message;
  const { code = '' } = error as NodeJS.ErrnoException;
  return `${reasonOf(error)}. ${REMEDIES[code] ?? '"forecourt doctor" may say why.'}`;
}
