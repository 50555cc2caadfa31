import { TEXTS } from '@forecourt/contracts';
import { Email, Pattern, Text } from '@forecourt/platform';
import { Code } from '../credentials/mailed-codes';
import { PasswordBody } from '../logins/login.inputs';

export class ProfileBody {
  @Text({ example: 'Demo Dealer', missing: TEXTS.validation.fullNameRequired }) fullName!: string;
}

export class EmailChangeBody extends PasswordBody {
  @Email({ about: 'The new address' }) email!: string;
}

export class EmailConfirmationBody {
  @Email({ about: 'The new address' }) email!: string;
  @Code() code!: string;
}

export class PicturePath {
  @Pattern(/^[0-9a-f]{32}$/, {
    example: '00112233445566778899aabbccddeeff',
    wrong: 'key is not the key of a picture.',
  })
  key!: string;
}
