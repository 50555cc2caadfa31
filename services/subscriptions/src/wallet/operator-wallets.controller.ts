import type { Invoice, OperatorCaller, Wallet } from '@forecourt/contracts';
import {
  Allow,
  BusinessPath,
  CurrentCaller,
  Describe,
  ListOf,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Body, Controller, Get, HttpCode, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { GroupInvoices } from '../groups/group-invoices';
import { LedgerService } from './ledger.service';
import { AnyInvoiceFilter, CreditBody, newestFirst } from './wallet.inputs';
import { WalletService } from './wallet.service';

@ApiTags('Operator')
@Controller('api/v1/operator')
export class OperatorWalletsController {
  constructor(
    private readonly wallets: WalletService,
    private readonly ledger: LedgerService,
    private readonly groups: GroupInvoices,
  ) {}

  @Get('invoices')
  @Allow.operator()
  @Describe("List every dealership's and group's invoices", ['Invoice'])
  invoices(
    @ListOf(newestFirst(AnyInvoiceFilter)) list: ListQuery<AnyInvoiceFilter>,
  ): Promise<Page<Invoice>> {
    return this.ledger.anyInvoices(list);
  }

  @Get('wallets/:businessId')
  @Allow.operator()
  @Describe("Read a dealership's wallet, which in a group is the group's", 'Wallet')
  wallet(@Param() { businessId }: BusinessPath): Promise<Wallet> {
    return this.wallets.walletOf(businessId);
  }

  @Post('wallets/:businessId/credits')
  @HttpCode(200)
  @Allow.operator()
  @Describe('Add credit to a wallet, with a reason', 'Wallet')
  credit(
    @CurrentCaller() caller: OperatorCaller,
    @Param() { businessId }: BusinessPath,
    @Body() body: CreditBody,
  ): Promise<Wallet> {
    return this.wallets.credit(caller, businessId, body);
  }

  @Post('wallets/:businessId/group-invoice')
  @HttpCode(200)
  @Allow.operator()
  @Describe('Invoice a group for this month, unless it has been already', 'Wallet')
  async invoiceGroup(@Param() { businessId }: BusinessPath): Promise<Wallet> {
    await this.groups.invoiceNow(businessId);
    return this.wallets.walletOf(businessId);
  }
}
