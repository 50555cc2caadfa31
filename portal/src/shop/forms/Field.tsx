import { useId, type InputHTMLAttributes } from 'react';
import './forms.css';

interface Props extends Omit<InputHTMLAttributes<HTMLElement>, 'onChange'> {
  label: string;
  /** For a few sentences. */
  isLong?: boolean;
  problem?: string | false;
  onChange: (value: string) => void;
}

export function Field({ label, isLong, problem, onChange, ...input }: Props) {
  const id = useId();
  const problemId = useId();
  const Control = isLong ? 'textarea' : 'input';
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <Control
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
