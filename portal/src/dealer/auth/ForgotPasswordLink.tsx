import { TEXTS } from '@forecourt/contracts';
import { Link } from 'react-router-dom';
import { paths } from '../paths';

export function ForgotPasswordLink({ target }: { target?: '_blank' }) {
  return (
    <Link
      className="link"
      to={paths.forgotPassword}
      target={target}
      style={{ justifySelf: 'end', margin: '-10px 0 8px', fontSize: '0.875rem' }}
    >
      {TEXTS.login.forgotPassword}
    </Link>
  );
}
