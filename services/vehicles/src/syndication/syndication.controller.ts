import {
  SYNDICATION_PATH,
  type AdChannel,
  type DealerCaller,
  type LeftOutCar,
  type Syndication,
} from '@forecourt/contracts';
import {
  Allow,
  CurrentCaller,
  Describe,
  ListOf,
  type ListQuery,
  type Page,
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
  StreamableFile,
  applyDecorators,
} from '@nestjs/common';
import { ApiProduces, ApiTags } from '@nestjs/swagger';
import { AD_FORMATS } from './ad-formats';
import { AdDetailsBody, FeedPath, LEFT_OUT_LIST, type LeftOutFilter } from './syndication.inputs';
import { SyndicationService } from './syndication.service';

/** The token in the address is the advertiser's only proof. */
const ServesFeed = (channel: AdChannel, summary: string) =>
  applyDecorators(
    Get(`feeds/:feedToken/${AD_FORMATS[channel].fileName}`),
    Allow.anyone(),
    Header('cache-control', 'no-store'),
    Header('x-robots-tag', 'noindex'),
    ApiProduces(AD_FORMATS[channel].type),
    Describe(summary),
  );

@ApiTags('Advertising')
@Controller(SYNDICATION_PATH)
export class SyndicationController {
  constructor(private readonly syndication: SyndicationService) {}

  @Get()
  @Allow.dealer('details')
  @Describe("Read the advertising feeds' URLs, counts and details", 'Syndication')
  get(@CurrentCaller() caller: DealerCaller): Promise<Syndication> {
    return this.syndication.get(caller);
  }

  @Put()
  @Allow.dealer('details')
  @Describe('Set the store code and the address that the feeds give', 'Syndication')
  save(@CurrentCaller() caller: DealerCaller, @Body() body: AdDetailsBody): Promise<Syndication> {
    return this.syndication.saveDetails(caller, body);
  }

  @Post('urls')
  @HttpCode(200)
  @Allow.dealer('details')
  @Describe('Make the feed URLs, in place of any earlier ones', 'Syndication')
  issue(@CurrentCaller() caller: DealerCaller): Promise<Syndication> {
    return this.syndication.issueUrls(caller);
  }

  @Delete('urls')
  @Allow.dealer('details')
  @Describe('Turn the feeds off', 'Syndication')
  revoke(@CurrentCaller() caller: DealerCaller): Promise<Syndication> {
    return this.syndication.revokeUrls(caller);
  }

  @Get('left-out')
  @Allow.dealer('details')
  @Describe('List the cars in stock that a feed leaves out, and why', ['LeftOutCar'])
  leftOut(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(LEFT_OUT_LIST) list: ListQuery<LeftOutFilter>,
  ): Promise<Page<LeftOutCar>> {
    return this.syndication.leftOut(caller, list);
  }

  @ServesFeed('meta', "Fetch a dealership's Meta automotive catalog")
  meta(@Param() { feedToken }: FeedPath): Promise<StreamableFile> {
    return this.serve(feedToken, 'meta');
  }

  @ServesFeed('google', "Fetch a dealership's Google vehicle ads feed")
  google(@Param() { feedToken }: FeedPath): Promise<StreamableFile> {
    return this.serve(feedToken, 'google');
  }

  private async serve(token: string, channel: AdChannel): Promise<StreamableFile> {
    const { type, fileName } = AD_FORMATS[channel];
    const disposition = `attachment; filename="${fileName}"`;
    return new StreamableFile(await this.syndication.file(token, channel), { type, disposition });
  }
}
