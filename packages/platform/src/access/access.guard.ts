import type { Caller, TokenClaims } from '@forecourt/contracts';
import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { AuthGuard } from '@nestjs/passport';
import { AppError, beforeDeadline } from '../core';
import type { AccessRule } from './access-rule';
import { ACCESS_RULE } from './access.decorators';
import { CallerSource } from './caller-source';
import { notSignedIn } from './tokens';

export interface AdmittedRequest {
  user: TokenClaims;
  caller: Caller;
  admit: () => Promise<Caller>;
}

@Injectable()
export class AccessGuard implements CanActivate {
  private readonly signatureGuard = new (AuthGuard('jwt'))();

  constructor(
    private readonly reflector: Reflector,
    private readonly callers: CallerSource,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const rule = this.reflector.get<AccessRule | undefined>(ACCESS_RULE, context.getHandler());
    if (!rule) throw new AppError(403, 'forbidden', 'This route admits nobody.');
    if (rule.who === 'anyone') return true;

    try {
      await this.signatureGuard.canActivate(context);
    } catch {
      throw notSignedIn();
    }
    const request = context.switchToHttp().getRequest<AdmittedRequest>();
    request.admit = () => this.callers.admit(request.user, rule);
    request.caller = await beforeDeadline(request.admit());
    return true;
  }
}
