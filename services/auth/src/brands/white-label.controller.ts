import {
  BRAND_DOCUMENTS,
  BRAND_LOGOS,
  WHITE_LABEL_PATHS,
  type BrandFile,
  type DealerCaller,
  type DealerSession,
} from '@forecourt/contracts';
import { Allow, CurrentCaller, Describe, afterUpload, beforeDeadline } from '@forecourt/platform';
import { Body, Controller, HttpCode, Post, Req, applyDecorators } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { CurrentUsers } from '../dealers/current-users';
import { BrandChanges } from './brand-changes';
import { TakesBrandForm, receiveBrandForm } from './brand-form';
import { ColorsBody } from './brand.inputs';

const ChangesBrand = (summary: string) =>
  applyDecorators(HttpCode(200), Allow.dealer('details'), Describe(summary, 'DealerSession'));

@ApiTags('White label')
@Controller()
export class WhiteLabelController {
  constructor(
    private readonly changes: BrandChanges,
    private readonly users: CurrentUsers,
  ) {}

  @Post(WHITE_LABEL_PATHS.colors)
  @ChangesBrand("Set the group's colours")
  async setColors(
    @CurrentCaller() caller: DealerCaller,
    @Body() body: ColorsBody,
  ): Promise<DealerSession> {
    await this.changes.setColors(caller, body);
    return this.users.sessionOf(caller);
  }

  @Post(WHITE_LABEL_PATHS.logos)
  @TakesBrandForm(BRAND_LOGOS)
  @ChangesBrand("Set the group's name, logos and welcome image")
  setLogos(@CurrentCaller() caller: DealerCaller, @Req() request: FastifyRequest) {
    return this.upload(caller, request, BRAND_LOGOS);
  }

  @Post(WHITE_LABEL_PATHS.documents)
  @TakesBrandForm(BRAND_DOCUMENTS)
  @ChangesBrand("Set the group's name, privacy policy and terms")
  setDocuments(@CurrentCaller() caller: DealerCaller, @Req() request: FastifyRequest) {
    return this.upload(caller, request, BRAND_DOCUMENTS);
  }

  private async upload(
    caller: DealerCaller,
    request: FastifyRequest,
    kinds: readonly BrandFile[],
  ): Promise<DealerSession> {
    await beforeDeadline(this.changes.admit(caller));
    const form = await receiveBrandForm(request, kinds);
    return afterUpload(request, async () => {
      await this.changes.applyForm(caller, form);
      return this.users.sessionOf(caller);
    });
  }
}
