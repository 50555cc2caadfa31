import { ROLES, type Role } from '@forecourt/contracts';
import {
  Email,
  IdFilter,
  OneOf,
  Password,
  RecordId,
  Text,
  newestFirst,
  type ListShape,
} from '@forecourt/platform';
import { EXAMPLE_SECRET } from '../credentials/bearer-secrets';
import { OneTimeCode } from '../logins/login.inputs';

export class MemberPath {
  @RecordId() memberId!: string;
}

export class InvitationPath {
  @RecordId() invitationId!: string;
}

export const MEMBER_LIST: ListShape<IdFilter> = {
  filter: IdFilter,
  sortable: { createdAt: '_id', role: 'role' },
  defaultSort: ['createdAt', 'ASC'],
};

export class OperatorMemberFilter extends IdFilter {
  @RecordId({ optional: true }) businessId?: string;
}

export const OPERATOR_MEMBER_LIST = { ...MEMBER_LIST, filter: OperatorMemberFilter };

export const INVITATION_LIST = newestFirst(IdFilter);

export class RoleBody {
  @OneOf(ROLES) role!: Role;
}

export class InvitationBody extends RoleBody {
  @Email() email!: string;
}

export class InvitationTokenBody {
  @Text({ example: EXAMPLE_SECRET, about: "What follows # in the invitation's link" })
  token!: string;
}

export class AcceptanceBody extends InvitationTokenBody {
  @Password({ about: "The invited address's password if it has an account, or else a new one" })
  password!: string;

  @Text({ optional: true, example: 'Demo Colleague', about: 'Needed for a new account' })
  fullName?: string;

  @OneTimeCode({ optional: true }) otp?: string;
}
