import { BUYER_EXPORT_FILE, type BuyerCaller } from '@forecourt/contracts';
import { Allow, CurrentCaller, Describe } from '@forecourt/platform';
import { Controller, Delete, Get, Header, StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BuyerErasureService } from './buyer-erasure.service';
import { BuyerExportService } from './buyer-export.service';

@ApiTags('Buyer')
@Controller('api/v1/buyer/account')
export class BuyerDataController {
  constructor(
    private readonly exports: BuyerExportService,
    private readonly erasure: BuyerErasureService,
  ) {}

  @Get('export')
  @Header('cache-control', 'no-store')
  @Allow.buyer()
  @Describe('Download my account, offers, messages and reports', 'BuyerExport')
  async export(@CurrentCaller() buyer: BuyerCaller): Promise<StreamableFile> {
    return new StreamableFile(await this.exports.export(buyer), {
      type: 'application/json; charset=utf-8',
      disposition: `attachment; filename="${BUYER_EXPORT_FILE}"`,
    });
  }

  @Delete()
  @Allow.buyer()
  @Describe('Delete my account for good, and anonymise me everywhere', { id: 'string' })
  async erase(@CurrentCaller() buyer: BuyerCaller): Promise<{ id: string }> {
    await this.erasure.erase(buyer);
    return { id: buyer.buyerId };
  }
}
