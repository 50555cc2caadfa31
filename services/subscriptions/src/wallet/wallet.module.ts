import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { CheckoutsModule } from '../checkout/checkouts.module';
import { GroupsModule } from '../groups/groups.module';
import { StripeModule } from '../stripe/stripe-api';
import { SubscriptionsModule } from '../subscriptions/subscriptions.module';
import { SyncModule } from '../sync/sync.module';
import { TermsModule } from '../terms/terms.module';
import { LedgerService } from './ledger.service';
import { OperatorWalletsController } from './operator-wallets.controller';
import { OperatorWalletsService } from './operator-wallets.service';
import { WalletController } from './wallet.controller';
import { WalletService } from './wallet.service';

@Module({
  imports: [
    AccountsModule,
    CheckoutsModule,
    GroupsModule,
    StripeModule,
    SubscriptionsModule,
    SyncModule,
    TermsModule,
  ],
  controllers: [WalletController, OperatorWalletsController],
  providers: [LedgerService, OperatorWalletsService, WalletService],
})
export class WalletModule {}
