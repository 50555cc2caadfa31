import type { TokenClaims } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import type { FastifyRequest } from 'fastify';
import { verify } from 'jsonwebtoken';
import { Strategy } from 'passport-jwt';
import { unauthenticated } from '../core';
import { ServiceConfig } from '../service-config';

export const TOKEN_ALGORITHM = 'RS256';

export const notSignedIn = () => unauthenticated('Log in to do this.');

/** The specification's client sends the token bare. */
const withoutScheme = (authorization: string) => authorization.replace(/^Bearer\s+/i, '');

/** Checks a token's signature. Whether its session still lives is for `CallerSource` to say. */
@Injectable()
export class TokenStrategy extends PassportStrategy(Strategy) {
  constructor(private readonly config: ServiceConfig) {
    super({
      // The types predate key objects, which spare parsing the key on every request.
      secretOrKey: config.settings.JWT_PUBLIC_KEY as unknown as Buffer,
      algorithms: [TOKEN_ALGORITHM],
      jwtFromRequest: ({ headers }: FastifyRequest) => withoutScheme(headers.authorization ?? ''),
    });
  }

  validate({ sid, bid }: TokenClaims): TokenClaims {
    return { sid, bid };
  }

  /** For a token that comes in a socket's handshake. */
  read(token: unknown): TokenClaims {
    if (typeof token !== 'string') throw notSignedIn();
    try {
      const key = this.config.settings.JWT_PUBLIC_KEY;
      const claims = verify(withoutScheme(token), key, { algorithms: [TOKEN_ALGORITHM] });
      return this.validate(claims as TokenClaims);
    } catch {
      throw notSignedIn();
    }
  }
}
