import type { RecoveryCodes, TwoStepSetup } from '@forecourt/contracts';
import { Box, Stack, Typography } from '@mui/material';
import { QRCodeSVG } from 'qrcode.react';
import { useState } from 'react';
import { useBaseProvider, type TwoStepConfirmation } from '../data/base-provider';
import { FormModal } from '../forms/FormModal';
import { OtpField, withoutSpaces } from '../forms/OtpField';
import { Secret } from '../ui/SecretModal';
import { OwnPasswordField } from './fields';

const TITLE = 'Set up two-step login';

interface Props {
  onConfirmed: (codes: RecoveryCodes) => Promise<unknown>;
  onClose: () => void;
}

export function SetUpModal({ onConfirmed, onClose }: Props) {
  const dataProvider = useBaseProvider();
  const [setup, setSetup] = useState<TwoStepSetup>();

  if (!setup) {
    return (
      <FormModal<{ password: string }>
        key="password"
        title={TITLE}
        intro="First confirm that it is you."
        defaults={{ password: '' }}
        submitLabel="Continue"
        onSubmit={async ({ password }) => setSetup(await dataProvider.setUpTwoStep(password))}
        onClose={onClose}
      >
        <OwnPasswordField />
      </FormModal>
    );
  }

  async function confirm({ otp, emailCode }: TwoStepConfirmation) {
    const codes = { otp: withoutSpaces(otp), emailCode: emailCode && withoutSpaces(emailCode) };
    await onConfirmed(await dataProvider.confirmTwoStep(codes));
  }

  return (
    <FormModal<TwoStepConfirmation>
      key="codes"
      title={TITLE}
      defaults={setup.needsEmailCode ? { otp: '', emailCode: '' } : { otp: '' }}
      submitLabel="Turn on"
      onSubmit={confirm}
      onClose={onClose}
    >
      <Pairing {...setup} />
      <OtpField
        name="otp"
        label="Authenticator code"
        helperText="The six digits that the app now shows."
      />
      {setup.needsEmailCode && (
        <OtpField
          name="emailCode"
          label="Code from your email"
          helperText="We have just mailed it, to check that your login address is yours."
        />
      )}
    </FormModal>
  );
}

function Pairing({ secret, uri }: TwoStepSetup) {
  return (
    <Stack direction={{ xs: 'column', sm: 'row' }} sx={{ alignItems: 'center', gap: 2, mb: 2 }}>
      <Box sx={{ flex: 'none', lineHeight: 0 }}>
        <QRCodeSVG value={uri} size={184} marginSize={4} title="QR code for an authenticator app" />
      </Box>
      <Stack sx={{ flex: 1, minWidth: 0, gap: 1 }}>
        <Typography>
          Scan this with an authenticator app, or <a href={uri}>open it in one on this device</a>.
          You can also type this key into the app:
        </Typography>
        <Secret>{secret.replaceAll(/.{4}(?=.)/g, '$& ')}</Secret>
      </Stack>
    </Stack>
  );
}
