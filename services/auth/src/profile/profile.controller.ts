import type { CurrentUser, DealerCaller } from '@forecourt/contracts';
import {
  Allow,
  CurrentCaller,
  Describe,
  PHOTO_FIELD,
  StartsOwnDeadline,
  afterUpload,
} from '@forecourt/platform';
import {
  Body,
  Controller,
  Delete,
  Get,
  Header,
  HttpCode,
  Param,
  Post,
  Put,
  Req,
  StreamableFile,
} from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiProduces, ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { PICTURES_PATH } from '../core/picture.record';
import { CurrentUsers } from '../dealers/current-users';
import { PasswordBody } from '../logins/login.inputs';
import { Logins } from '../logins/logins';
import { EmailChanges } from './email-changes';
import { EmailChangeBody, EmailConfirmationBody, PicturePath, ProfileBody } from './profile.inputs';
import { ProfilesService, receivePicture } from './profiles.service';

const AllowSelf = () => Allow.dealer('profile', { evenWhenGated: true });

@ApiTags('Dealer accounts')
@Controller()
export class ProfileController {
  constructor(
    private readonly profiles: ProfilesService,
    private readonly emailChanges: EmailChanges,
    private readonly logins: Logins,
    private readonly users: CurrentUsers,
  ) {}

  @Put('api/v1/account/profile')
  @AllowSelf()
  @Describe('Change your name', 'CurrentUser')
  async rename(
    @CurrentCaller() caller: DealerCaller,
    @Body() body: ProfileBody,
  ): Promise<CurrentUser> {
    await this.profiles.rename(caller, body.fullName);
    return this.users.describe(caller);
  }

  @Put('api/v1/account/picture')
  @AllowSelf()
  @StartsOwnDeadline()
  @ApiConsumes('multipart/form-data')
  @ApiBody({
    schema: {
      required: [PHOTO_FIELD],
      properties: { [PHOTO_FIELD]: { type: 'string', format: 'binary' } },
    },
  })
  @Describe('Set your picture', 'CurrentUser')
  async setPicture(
    @CurrentCaller() caller: DealerCaller,
    @Req() request: FastifyRequest,
  ): Promise<CurrentUser> {
    const jpeg = await receivePicture(request);
    return afterUpload(request, () => this.withPicture(caller, jpeg));
  }

  @Delete('api/v1/account/picture')
  @AllowSelf()
  @Describe('Remove your picture', 'CurrentUser')
  removePicture(@CurrentCaller() caller: DealerCaller): Promise<CurrentUser> {
    return this.withPicture(caller, null);
  }

  @Get(`${PICTURES_PATH}/:key`)
  @Allow.anyone()
  @Header('cache-control', 'public, max-age=31536000, immutable')
  @ApiProduces('image/jpeg')
  @Describe('Get a profile picture')
  async picture(@Param() { key }: PicturePath): Promise<StreamableFile> {
    return new StreamableFile(await this.profiles.picture(key), { type: 'image/jpeg' });
  }

  @Post('api/v1/account/password/confirm')
  @HttpCode(200)
  @AllowSelf()
  @Describe('Give your password again, after a call has answered password_required', {})
  async confirmPassword(
    @CurrentCaller() caller: DealerCaller,
    @Body() { password }: PasswordBody,
  ): Promise<object> {
    await this.logins.confirm(caller, password);
    return {};
  }

  @Post('api/v1/account/email-changes')
  @HttpCode(200)
  @AllowSelf()
  @Describe('Mail a code to a new login address', { email: 'string' })
  async beginEmailChange(
    @CurrentCaller() caller: DealerCaller,
    @Body() body: EmailChangeBody,
  ): Promise<{ email: string }> {
    await this.emailChanges.begin(caller, body);
    return { email: body.email };
  }

  @Post('api/v1/account/email-changes/confirm')
  @HttpCode(200)
  @AllowSelf()
  @Describe('Change your login address, given its code', 'CurrentUser')
  async confirmEmailChange(
    @CurrentCaller() caller: DealerCaller,
    @Body() body: EmailConfirmationBody,
  ): Promise<CurrentUser> {
    await this.emailChanges.confirm(caller, body);
    return this.users.describe(caller);
  }

  private async withPicture(caller: DealerCaller, jpeg: Buffer | null): Promise<CurrentUser> {
    await this.profiles.setPicture(caller, jpeg);
    return this.users.describe(caller);
  }
}
