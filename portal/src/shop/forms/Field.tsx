import { useId, type ComponentProps } from 'react';
import './forms.css';

interface Props extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  problem?: string | false;
  onChange: (value: string) => void;
}

export function Field({ label, problem, onChange, ...input }: Props) {
  const id = useId();
  const problemId = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        {...input}
        id={id}
        className="input"
        aria-invalid={Boolean(problem)}
        aria-describedby={problem ? problemId : undefined}
        onChange={(event) => onChange(event.target.value)}
      />
      {problem && (
        <p id={problemId} className="error-text" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
