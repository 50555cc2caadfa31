import {
  API_V1,
  type DealerSession,
  type InvitationPreview,
  type LegalDocument,
  type VerifiedReset,
} from '@forecourt/contracts';
import type { Credentials } from '../../../backoffice/forms/LoginForm';
import type { NewPassword } from '../../../backoffice/forms/NewPasswordFields';
import { publicHttp } from '../../session/http';

/** A password reset under way. The token ties the code, and then the new password, to the address. */
export interface PasswordReset {
  email: string;
  resetToken: string;
  sentAt: number;
}

export interface Acceptance {
  password: string;
  fullName?: string;
  otp?: string;
}

/** The calls of the pages that open without a session. */
export const publicMethods = {
  signUp: (application: Credentials) =>
    publicHttp.post<DealerSession>('/business/auth/v2/sign-up', application),

  async sendResetCode(email: string): Promise<PasswordReset> {
    const url = '/business/auth/send-otp-to-forgot-password';
    const { resetToken } = await publicHttp.patch<{ resetToken: string }>(url, { email });
    return { email, resetToken, sentAt: Date.now() };
  },
  verifyResetCode: ({ resetToken }: PasswordReset, otp: string) =>
    publicHttp.post<VerifiedReset>('/business/auth/verify-email', { otp, resetToken }),
  resetPassword: (
    { email, resetToken }: PasswordReset,
    answers: NewPassword & { keepDealerships: boolean },
  ) => publicHttp.patch('/business/auth/forgot-password', { ...answers, email, resetToken }),

  previewInvitation: (token: string) =>
    publicHttp.post<InvitationPreview>(`${API_V1}/invitations/preview`, { token }),
  acceptInvitation: (token: string, acceptance: Acceptance) =>
    publicHttp.post<DealerSession>(`${API_V1}/invitations/accept`, { ...acceptance, token }),
  confirmEmail: (token: string) =>
    publicHttp.post<{ email: string }>(`${API_V1}/account/email-confirmations/confirm`, { token }),
  unlockBrowser: (token: string) =>
    publicHttp.post<{ email: string }>(`${API_V1}/account/unlocks`, { token }),

  getLegalDocument: (name: string) => publicHttp.get<LegalDocument>(`/site/${name}.json`),
};
