import type { FeedColumn, FeedField, FeedRun, RereadRequest } from '@forecourt/contracts';
import { useState } from 'react';
import { answers, fieldOf, toRequest, withAnswer, withChoice, type Choices } from './choices';

type Options = Omit<RereadRequest, 'columns'>;

export type Draft = ReturnType<typeof useDraft>;

/** What the dealer has changed about how a file is read, until the file is read again. */
export function useDraft(run: FeedRun) {
  const [choices, setChoices] = useState<Choices>(new Map());
  const [options, setOptions] = useState<Options>({});
  const { currency, odometerUnit, archiveMissing, layout } = run;
  const columns = layout?.columns ?? [];

  return {
    choices,
    options: { currency, odometerUnit, archiveMissing, ...options },
    request: { ...options, columns: toRequest(choices, columns) },
    /** Whether the preview on screen is no longer the one that these choices give. */
    differs:
      Object.entries(options).some(([name, value]) => run[name as keyof Options] !== value) ||
      columns.some((column) => fieldOf(choices, column) !== column.field),
    answersAll: layout?.questions.every((question) => answers(choices, question)),
    fieldOf: (column: FeedColumn) => fieldOf(choices, column),
    choose: (key: string, field: FeedField | null) => setChoices(withChoice(choices, key, field)),
    answer: (field: FeedField, key: string | null, among: string[]) =>
      setChoices(withAnswer(choices, field, key, among)),
    change: (change: Options) => setOptions({ ...options, ...change }),
    clear: () => {
      setChoices(new Map());
      setOptions({});
    },
  };
}
