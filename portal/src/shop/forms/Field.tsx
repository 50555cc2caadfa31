import { useId, type InputHTMLAttributes } from 'react';
import { ErrorMessage } from '../../shared/ui/ErrorMessage';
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
      <ErrorMessage id={problemId}>{problem}</ErrorMessage>
    </div>
  );
}
