import { Allow, Describe } from '@forecourt/platform';
import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { AttemptLimiter } from './attempt-limiter';
import { LinkTokenBody } from './link-tokens';

@ApiTags('Dealer accounts')
@Controller('api/v1/account/unlocks')
export class UnlocksController {
  constructor(private readonly attempts: AttemptLimiter) {}

  @Post()
  @HttpCode(200)
  @Allow.anyone()
  @Describe("Exempt this client from the limit that strangers' guesses have used up", {
    email: 'string',
  })
  async unlock(@Body() { token }: LinkTokenBody): Promise<{ email: string }> {
    const { email } = await this.attempts.unlock(token);
    return { email };
  }
}
