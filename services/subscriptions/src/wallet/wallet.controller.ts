import type {
  BillingAddress,
  DealerCaller,
  Invoice,
  PaymentStep,
  Wallet,
  WalletEntry,
} from '@forecourt/contracts';
import {
  CurrentCaller,
  Describe,
  IdFilter,
  ListOf,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Body, Controller, Get, HttpCode, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { AllowOwner } from '../accounts/allow-owner';
import { LedgerService } from './ledger.service';
import { AddressBody, ENTRY_LIST, INVOICE_LIST, InvoiceFilter, TopUpBody } from './wallet.inputs';
import { WalletService } from './wallet.service';

@ApiTags('Billing')
@Controller('api/v1')
export class WalletController {
  constructor(
    private readonly wallets: WalletService,
    private readonly ledger: LedgerService,
  ) {}

  @Get('wallet')
  @AllowOwner()
  @Describe('Read the balance, the total payable, the card and the billing address', 'Wallet')
  wallet(@CurrentCaller() caller: DealerCaller): Promise<Wallet> {
    return this.wallets.ownWallet(caller);
  }

  @Post('wallet/top-ups')
  @HttpCode(200)
  @AllowOwner()
  @Describe('Get a hosted Checkout that adds to the balance once it is paid', 'PaymentStep')
  topUp(
    @CurrentCaller() caller: DealerCaller,
    @Body() { amount }: TopUpBody,
  ): Promise<PaymentStep> {
    return this.wallets.topUp(caller, amount);
  }

  @Put('billing/address')
  @AllowOwner()
  @Describe('Set the address that later invoices bear', 'BillingAddress')
  saveAddress(
    @CurrentCaller() caller: DealerCaller,
    @Body() body: AddressBody,
  ): Promise<BillingAddress> {
    return this.wallets.saveAddress(caller, body);
  }

  @Get('wallet-entries')
  @AllowOwner()
  @Describe("List the balance's history", ['WalletEntry'])
  entries(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(ENTRY_LIST) list: ListQuery<IdFilter>,
  ): Promise<Page<WalletEntry>> {
    return this.ledger.ownEntries(caller, list);
  }

  @Get('invoices')
  @AllowOwner()
  @Describe('List the invoices, each with its PDF and pay link', ['Invoice'])
  invoices(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(INVOICE_LIST) list: ListQuery<InvoiceFilter>,
  ): Promise<Page<Invoice>> {
    return this.ledger.ownInvoices(caller, list);
  }
}
