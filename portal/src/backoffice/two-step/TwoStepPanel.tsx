import { formatCount, type RecoveryCodes, type TwoStepStatus } from '@forecourt/contracts';
import Key from '@mui/icons-material/PasswordRounded';
import Phone from '@mui/icons-material/PhonelinkLockRounded';
import { Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Badge } from '../../shared/ui/Badge';
import { Loaded } from '../../shared/ui/Loaded';
import { useBaseProvider, type TwoStepProof } from '../data/base-provider';
import { useRefreshAndNotify } from '../data/useRefreshAndNotify';
import { FormModal, type FormModalProps } from '../forms/FormModal';
import { OtpField, withoutSpaces } from '../forms/OtpField';
import { Row, RowIcon, RowNote, RowTitle } from '../lists/Row';
import { Section } from '../ui/Section';
import { OwnPasswordField } from './fields';
import { RecoveryCodesModal } from './RecoveryCodesModal';
import { SetUpModal } from './SetUpModal';

const FEW_CODES = 3;

type Task = 'setUp' | 'renew' | 'disable';

export function TwoStepPanel({ onChange }: { onChange?: () => unknown }) {
  const dataProvider = useBaseProvider();
  const status = useQuery({ queryKey: ['two-step'], queryFn: dataProvider.getTwoStep });
  const refreshAndNotify = useRefreshAndNotify('two-step');
  const [task, setTask] = useState<Task | RecoveryCodes>();
  const close = () => setTask(undefined);
  const done = (message?: string) => Promise.all([refreshAndNotify(message), onChange?.()]);

  function showCodes(codes: RecoveryCodes) {
    setTask(codes);
    return done();
  }

  return (
    <Section
      title="Two-step login"
      about="Logging in takes a code from an app on your phone as well as your password, so a stolen password is not enough."
    >
      <Loaded query={status} subject="two-step settings">
        {(loaded) => <Factors {...loaded} onStart={setTask} />}
      </Loaded>
      {task === 'setUp' && <SetUpModal onConfirmed={showCodes} onClose={close} />}
      {task === 'renew' && (
        <ProofModal
          title="Make new recovery codes"
          intro="Your present recovery codes will stop working."
          submitLabel="Make new codes"
          onSubmit={async (proof) => showCodes(await dataProvider.renewRecoveryCodes(proof))}
          onClose={close}
        />
      )}
      {task === 'disable' && (
        <ProofModal
          isDestructive
          title="Turn off two-step login"
          intro="Your password alone will be enough to log in, and your recovery codes will stop working."
          submitLabel="Turn off"
          onSubmit={(proof) =>
            dataProvider
              .disableTwoStep(proof)
              .then(() => done('Two-step login is off.'))
              .then(close)
          }
          onClose={close}
        />
      )}
      {typeof task === 'object' && (
        <RecoveryCodesModal codes={task.recoveryCodes} onClose={close} />
      )}
    </Section>
  );
}

function Factors(props: TwoStepStatus & { onStart: (task: Task) => void }) {
  const { enabled, recoveryCodesLeft, onStart } = props;
  return (
    <ul>
      <Row
        icon={<RowIcon icon={Phone} />}
        actions={
          <Button
            variant={enabled ? 'outlined' : 'contained'}
            onClick={() => onStart(enabled ? 'disable' : 'setUp')}
          >
            {enabled ? 'Turn off' : 'Set up'}
          </Button>
        }
      >
        <RowTitle title="Authenticator app">
          <Badge tone={enabled ? 'positive' : 'neutral'} label={enabled ? 'On' : 'Off'} />
        </RowTitle>
        <RowNote>
          {enabled
            ? 'To move to another phone, turn it off and set it up again.'
            : 'Any will do, such as Google Authenticator or your password manager.'}
        </RowNote>
      </Row>
      {enabled && (
        <Row
          icon={<RowIcon icon={Key} />}
          actions={
            <Button variant="outlined" onClick={() => onStart('renew')}>
              Make new codes
            </Button>
          }
        >
          <RowTitle title="Recovery codes">
            <Badge
              tone={recoveryCodesLeft <= FEW_CODES ? 'warning' : 'neutral'}
              label={`${formatCount(recoveryCodesLeft, 'code')} left`}
            />
          </RowTitle>
          <RowNote>Each gets you in once without the app.</RowNote>
        </Row>
      )}
    </ul>
  );
}

function ProofModal({ onSubmit, ...rest }: FormModalProps<TwoStepProof>) {
  return (
    <FormModal<TwoStepProof>
      {...rest}
      defaults={{ password: '', otp: '' }}
      onSubmit={({ password, otp }) => onSubmit({ password, otp: withoutSpaces(otp) })}
    >
      <OwnPasswordField />
      <OtpField
        name="otp"
        label="Code"
        helperText="From your authenticator app, or one of your recovery codes."
        inputMode="text"
      />
    </FormModal>
  );
}
