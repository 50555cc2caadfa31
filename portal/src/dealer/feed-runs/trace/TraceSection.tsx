import { LIMITS } from '@forecourt/contracts';
import { Button, Stack, TextField } from '@mui/material';
import { useState, type SyntheticEvent } from 'react';
import { Section, SectionBody } from '../../../backoffice/ui/Section';
import { Loaded } from '../../../shared/ui/Loaded';
import { Findings } from './Findings';
import { useTrace } from './useTrace';

export function TraceSection() {
  const [typed, setTyped] = useState('');
  const [asked, setAsked] = useState('');

  function ask(event: SyntheticEvent) {
    event.preventDefault();
    setAsked(typed.trim());
  }

  return (
    <Section
      title="Why is this car missing?"
      about="We tell you what the last run did with it, and why."
    >
      <SectionBody>
        <Stack component="form" direction="row" onSubmit={ask} sx={{ gap: 1 }}>
          <TextField
            label="VIN or stock number"
            type="search"
            size="small"
            autoComplete="off"
            placeholder="A VIN's last 6 characters will do"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            slotProps={{ htmlInput: { maxLength: LIMITS.shortText, spellCheck: false } }}
          />
          <Button type="submit" variant="outlined" sx={{ flex: 'none' }}>
            Look up
          </Button>
        </Stack>
      </SectionBody>
      {asked && <Answer identifier={asked} />}
    </Section>
  );
}

function Answer({ identifier }: { identifier: string }) {
  return (
    <SectionBody>
      <Loaded query={useTrace(identifier)} subject="answer">
        {(trace) => <Findings trace={trace} />}
      </Loaded>
    </SectionBody>
  );
}
