import { LIMITS } from './limits';

export const TITLE_PARTS = ['year', 'make', 'model', 'trim'] as const;

type Parts = Record<(typeof TITLE_PARTS)[number], string | number | null>;

/** The title of a car that was given none. */
export function composeTitle({ year, make, model, trim }: Parts): string {
  return [year, make, model, trim].filter(Boolean).join(' ');
}

const tidy = (text: string) =>
  text.replace(/\s+/g, ' ').trim().slice(0, LIMITS.shortText).trimEnd();

/**
 * A title that only names the vehicle, with or without its trim, follows a change to those parts.
 * Answers null for any other title, which is someone's own wording.
 */
export function regeneratedTitle(before: Parts & { title: string }, after: Parts): string | null {
  const omitted = [{}, { trim: null }].find(
    (omit) => tidy(composeTitle({ ...before, ...omit })) === tidy(before.title),
  );
  return omitted ? tidy(composeTitle({ ...after, ...omitted })) : null;
}
