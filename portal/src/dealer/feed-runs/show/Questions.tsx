import type { FeedColumn, FeedField, FeedLayout, FeedQuestion } from '@forecourt/contracts';
import { FormControlLabel, Radio, RadioGroup, Typography } from '@mui/material';
import { useId } from 'react';
import { Section, SectionBody } from '../../../backoffice/ui/Section';
import { chosenFor } from './choices';
import { ColumnMenu } from './ColumnMenu';
import type { Draft } from './useDraft';

/** No column has an empty key. */
const NO_COLUMN = '';

export function Questions({ layout, draft }: { layout: FeedLayout; draft: Draft }) {
  const { questions, columns } = layout;
  const count = questions.length === 1 ? 'One question' : `${questions.length} questions`;
  return (
    <Section
      title={`${count} about your file`}
      about="We would rather ask than guess. Nothing has changed on your lot."
    >
      {questions.map((question) => (
        <Question key={question.message} question={question} columns={columns} draft={draft} />
      ))}
    </Section>
  );
}

function Question(props: { question: FeedQuestion; columns: FeedColumn[]; draft: Draft }) {
  const { question, columns, draft } = props;
  const titleId = useId();
  const candidates = columns.filter(({ key }) => question.columnKeys.includes(key));
  const asked = candidates.length > 0 ? question.fields[0] : undefined;
  const others = question.fields.filter((field) => field !== asked);

  return (
    <SectionBody>
      <div className="stack">
        <Typography id={titleId} component="h3" sx={{ fontSize: '1.0625rem', fontWeight: 600 }}>
          {question.message}
        </Typography>
        {asked && <Candidates {...{ titleId, candidates, draft }} field={asked} />}
        {asked && others.length > 0 && (
          <Typography variant="body2" color="textSecondary">
            We could not place these either. Choose their columns if the file has them.
          </Typography>
        )}
        {others.map((field) => (
          <ColumnMenu key={field} field={field} columns={columns} draft={draft} />
        ))}
      </div>
    </SectionBody>
  );
}

interface CandidatesProps {
  titleId: string;
  field: FeedField;
  candidates: FeedColumn[];
  draft: Draft;
}

function Candidates({ titleId, field, candidates, draft }: CandidatesProps) {
  const keys = candidates.map(({ key }) => key);
  const isNone = keys.every((key) => draft.choices.has(key));
  // Nothing is chosen at first, so that our guess is not taken for the dealer's choice.
  const answer = chosenFor(draft.choices, field) ?? (isNone ? NO_COLUMN : null);

  return (
    <RadioGroup
      aria-labelledby={titleId}
      value={answer}
      onChange={(_, key) => draft.answer(field, key === NO_COLUMN ? null : key, keys)}
      sx={{ gap: 1 }}
    >
      {candidates.map(({ key, heading, samples }) => (
        <Option key={key} value={key} title={heading} note={samples.join(' · ')} />
      ))}
      <Option value={NO_COLUMN} title={keys.length > 1 ? 'None of these' : 'No, leave it out'} />
    </RadioGroup>
  );
}

function Option({ value, title, note }: { value: string; title: string; note?: string }) {
  return (
    <FormControlLabel
      value={value}
      control={<Radio />}
      label={
        <>
          <strong>{title}</strong>{' '}
          <Typography
            component="span"
            variant="body2"
            color="textSecondary"
            sx={{ display: { xs: 'block', sm: 'inline' }, ml: { sm: 1 } }}
          >
            {note}
          </Typography>
        </>
      }
      sx={{
        m: 0,
        p: 0.5,
        border: 1,
        borderColor: 'divider',
        borderRadius: 1,
        overflowWrap: 'anywhere',
        '&:has(:checked)': { borderColor: 'primary.main', bgcolor: 'var(--brand-soft)' },
      }}
    />
  );
}
