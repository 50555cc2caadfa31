import { Module } from '@nestjs/common';
import { VehiclesCollectionModule } from '../inventory/vehicles.collection';
import { ListingsModule } from '../listings/listings.module';
import { DealsService } from './deals.service';

@Module({ imports: [VehiclesCollectionModule, ListingsModule], providers: [DealsService] })
export class DealsModule {}
