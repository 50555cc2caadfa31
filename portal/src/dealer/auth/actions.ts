import {
  API_V1,
  type DealerSession,
  type InvitationPreview,
  type VerifiedReset,
} from '@forecourt/contracts';
import { publicHttp as http } from '../account/session';
import type { Credentials } from '../../backoffice/forms/LoginForm';
import type { NewPassword } from '../../backoffice/forms/NewPasswordFields';

/** A password reset under way. The token ties the code, and then the new password, to the address. */
export interface Reset {
  email: string;
  resetToken: string;
  sentAt: number;
}

export interface Acceptance {
  password: string;
  fullName?: string;
  otp?: string;
}

export const logIn = (credentials: Credentials) =>
  http.post<DealerSession>('/business/auth/v2/login', credentials);

export const signUp = (application: Credentials) =>
  http.post<DealerSession>('/business/auth/v2/sign-up', application);

export async function sendResetCode(email: string): Promise<Reset> {
  const url = '/business/auth/send-otp-to-forgot-password';
  const { resetToken } = await http.patch<{ resetToken: string }>(url, { email });
  return { email, resetToken, sentAt: Date.now() };
}

export const verifyResetCode = ({ resetToken }: Reset, otp: string) =>
  http.post<VerifiedReset>('/business/auth/verify-email', { otp, resetToken });

export const resetPassword = (
  { email, resetToken }: Reset,
  answers: NewPassword & { keepDealerships: boolean },
) => http.patch('/business/auth/forgot-password', { ...answers, email, resetToken });

export const previewInvitation = (token: string) =>
  http.post<InvitationPreview>(`${API_V1}/invitations/preview`, { token });

export const acceptInvitation = (token: string, acceptance: Acceptance) =>
  http.post<DealerSession>(`${API_V1}/invitations/accept`, { ...acceptance, token });

export const confirmEmail = (token: string) =>
  http.post<{ email: string }>(`${API_V1}/account/email-confirmations/confirm`, { token });

export const unlock = (token: string) =>
  http.post<{ email: string }>(`${API_V1}/account/unlocks`, { token });
