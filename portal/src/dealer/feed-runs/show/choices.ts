import type { ColumnChoice, FeedColumn, FeedField, FeedQuestion } from '@forecourt/contracts';

/** The field that the dealer chose for each column key. Null leaves the column out. */
export type Choices = ReadonlyMap<string, FeedField | null>;

/** Photo columns add up. Any other field moves to the column that is chosen for it. */
const takesOneColumn = (field: FeedField | null) => field !== null && field !== 'photos';

export function chosenFor(choices: Choices, field: FeedField | null): string | undefined {
  return [...choices].find(([, chosen]) => chosen === field)?.[0];
}

export function fieldOf(choices: Choices, { key, field }: FeedColumn): FeedField | null {
  const chosen = choices.get(key);
  if (chosen !== undefined) return chosen;
  return takesOneColumn(field) && chosenFor(choices, field) !== undefined ? null : field;
}

export function withChoice(choices: Choices, key: string, field: FeedField | null): Choices {
  const others = [...choices].filter(([, chosen]) => chosen !== field || !takesOneColumn(field));
  return new Map(others).set(key, field);
}

/** Gives the field to one of the columns that were asked about or, with no key, to none of them. */
export function withAnswer(
  choices: Choices,
  field: FeedField,
  key: string | null,
  among: string[],
): Choices {
  const rest = [...choices].filter(([other, chosen]) =>
    chosen === null ? !among.includes(other) : chosen !== field,
  );
  if (key !== null) return new Map(rest).set(key, field);
  return new Map([...among.map((other) => [other, null] as const), ...rest]);
}

export function answers(choices: Choices, { columnKeys, fields }: FeedQuestion): boolean {
  const wanted = columnKeys.length > 0 ? fields.slice(0, 1) : fields;
  if (wanted.some((field) => chosenFor(choices, field) !== undefined)) return true;
  return columnKeys.length > 0 && columnKeys.every((key) => choices.has(key));
}

/**
 * Sends only what the dealer chose, now or earlier. A guessed column that lost its field is not
 * sent as left out, since the next file may have only that column.
 */
export function toRequest(choices: Choices, columns: FeedColumn[]): ColumnChoice[] {
  return columns
    .filter((column) => choices.has(column.key) || column.isChosen)
    .map((column) => ({ key: column.key, field: fieldOf(choices, column) }));
}
