import { LIMITS, type VerifiedReset } from '@forecourt/contracts';
import { Allow, Describe, ServiceConfig } from '@forecourt/platform';
import { Body, Controller, HttpCode, Patch, Post, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { formatCookie, readCookie } from '../credentials/cookies';
import { NewPasswordBody, ResetCodeBody, ResetRequestBody } from './password-reset.inputs';
import { PasswordResets } from './password-resets';

const COOKIE = 'forecourt_reset';

/** Time to enter the code, and as long again to choose the password. */
const COOKIE_SECONDS = 2 * LIMITS.code.minutes * 60;

const tokenInCookie = (request: FastifyRequest) => readCookie(request, COOKIE);

@ApiTags('Dealer accounts')
@Controller('business/auth')
export class PasswordResetController {
  constructor(
    private readonly resets: PasswordResets,
    private readonly config: ServiceConfig,
  ) {}

  @Patch('send-otp-to-forgot-password')
  @Allow.anyone()
  @Describe('Begin a reset and mail its code. The token also comes as a cookie', {
    resetToken: 'string',
  })
  async begin(
    @Body() { email }: ResetRequestBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<{ resetToken: string }> {
    const resetToken = await this.resets.begin(email);
    this.setCookie(reply, resetToken);
    return { resetToken };
  }

  @Post('verify-email')
  @HttpCode(200)
  @Allow.anyone()
  @Describe("Verify a reset's code", 'VerifiedReset')
  verify(
    @Body() { resetToken, otp }: ResetCodeBody,
    @Req() request: FastifyRequest,
  ): Promise<VerifiedReset> {
    return this.resets.verify(resetToken ?? tokenInCookie(request), otp);
  }

  @Patch('forgot-password')
  @Allow.anyone()
  @Describe('Set the password of a verified reset, which ends all sessions, keys and webhooks', {})
  async finish(
    @Body() body: NewPasswordBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    await this.resets.finish(body.resetToken ?? tokenInCookie(reply.request), body);
    this.setCookie(reply, '');
  }

  /** For clients that send only the specification's bodies. An empty token removes the cookie. */
  private setCookie(reply: FastifyReply, token: string): void {
    const [seconds, publicUrl] = [token ? COOKIE_SECONDS : 0, this.config.settings.PUBLIC_URL];
    const cookie = formatCookie(token, {
      name: COOKIE,
      path: '/business/auth',
      seconds,
      publicUrl,
    });
    void reply.header('set-cookie', cookie);
  }
}
