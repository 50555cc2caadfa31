import type { GroupInvoiceResult, Invoice, OperatorCaller, Wallet } from '@forecourt/contracts';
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
import { LedgerService } from './ledger.service';
import { OperatorWalletsService } from './operator-wallets.service';
import { ANY_INVOICE_LIST, AdjustmentBody, AnyInvoiceFilter } from './wallet.inputs';

@ApiTags('Operator')
@Controller('api/v1/operator')
export class OperatorWalletsController {
  constructor(
    private readonly wallets: OperatorWalletsService,
    private readonly ledger: LedgerService,
  ) {}

  @Get('invoices')
  @Allow.operator()
  @Describe("List every dealership's and group's invoices", ['Invoice'])
  invoices(@ListOf(ANY_INVOICE_LIST) list: ListQuery<AnyInvoiceFilter>): Promise<Page<Invoice>> {
    return this.ledger.anyInvoices(list);
  }

  @Get('wallets/:businessId')
  @Allow.operator()
  @Describe(
    "Read a dealership's wallet and subscription, which in a group are the group's",
    'Wallet',
  )
  wallet(@Param() { businessId }: BusinessPath): Promise<Wallet> {
    return this.wallets.read(businessId);
  }

  @Post('wallets/:businessId/credits')
  @HttpCode(200)
  @Allow.operator()
  @Describe('Add credit to a wallet, with a reason', 'Wallet')
  credit(
    @CurrentCaller() caller: OperatorCaller,
    @Param() { businessId }: BusinessPath,
    @Body() body: AdjustmentBody,
  ): Promise<Wallet> {
    return this.wallets.adjust(caller, businessId, 'credit', body);
  }

  @Post('wallets/:businessId/debits')
  @HttpCode(200)
  @Allow.operator()
  @Describe('Take credit from a wallet, with a reason, and no more than it holds', 'Wallet')
  debit(
    @CurrentCaller() caller: OperatorCaller,
    @Param() { businessId }: BusinessPath,
    @Body() body: AdjustmentBody,
  ): Promise<Wallet> {
    return this.wallets.adjust(caller, businessId, 'debit', body);
  }

  @Post('wallets/:businessId/cancellation')
  @HttpCode(200)
  @Allow.operator()
  @Describe("Cancel a dealership's subscription, as its owner could", 'Wallet')
  cancelSubscription(
    @CurrentCaller() caller: OperatorCaller,
    @Param() { businessId }: BusinessPath,
  ): Promise<Wallet> {
    return this.wallets.cancelSubscription(caller, businessId);
  }

  @Post('wallets/:businessId/group-invoice')
  @HttpCode(200)
  @Allow.operator()
  @Describe('Invoice a group for this month, unless it has been already', 'GroupInvoiceResult')
  invoiceGroup(@Param() { businessId }: BusinessPath): Promise<GroupInvoiceResult> {
    return this.wallets.invoiceGroup(businessId);
  }
}
