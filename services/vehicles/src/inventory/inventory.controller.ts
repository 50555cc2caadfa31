import {
  LIMITS,
  toSpecVehicle,
  type DealerCaller,
  type SpecVehicle,
  type Vehicle,
  type VehicleRow,
} from '@forecourt/contracts';
import {
  Allow,
  BusinessPath,
  CurrentCaller,
  Describe,
  ListOf,
  StartsOwnDeadline,
  VehiclePath,
  assertOwnDealership,
  readInput,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Controller, Get, Param, Post, Query, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { PhotoUploads, TakesPhotos } from '../photos/photo-uploads';
import { SpecListQuery, VEHICLE_LIST, VehicleForm, type VehicleFilter } from './inventory.inputs';
import { InventoryService } from './inventory.service';
import { LIST_FIELDS } from './vehicle-views';

@ApiTags('Vehicles')
@Controller()
export class InventoryController {
  constructor(
    private readonly inventory: InventoryService,
    private readonly uploads: PhotoUploads,
  ) {}

  @Get('api/v1/vehicles')
  @Allow.dealer('vehicles:read')
  @Describe('List cars, each with its cover photo and without its description', ['VehicleRow'])
  list(
    @CurrentCaller() caller: DealerCaller,
    @ListOf(VEHICLE_LIST) list: ListQuery<VehicleFilter>,
  ): Promise<Page<VehicleRow>> {
    return this.inventory.list(caller, list, LIST_FIELDS);
  }

  @Get('api/v1/vehicles/:vehicleId')
  @Allow.dealer('vehicles:read')
  @Describe('Read a car', 'Vehicle')
  get(@CurrentCaller() caller: DealerCaller, @Param() path: VehiclePath): Promise<Vehicle> {
    return this.inventory.get(caller, path.vehicleId);
  }

  @Get('vehicle/business/get-vehicle-by-business/:businessId')
  @Allow.dealer('vehicles:read')
  @Describe('List cars, newest first', { vehicles: ['SpecVehicle'], noOfPages: 'integer' })
  async numberedPage(
    @CurrentCaller() caller: DealerCaller,
    @Param() path: BusinessPath,
    @Query() query: SpecListQuery,
  ): Promise<{ vehicles: SpecVehicle[]; noOfPages: number }> {
    assertOwnDealership(caller, path.businessId);
    const { items, total } = await this.inventory.numberedPage(caller, query);
    return {
      vehicles: items.map(toSpecVehicle),
      noOfPages: Math.ceil(total / LIMITS.specListPage),
    };
  }

  @Post('vehicle/business/create/:businessId')
  @Allow.dealer('vehicles:add')
  @StartsOwnDeadline()
  @TakesPhotos(VehicleForm)
  @Describe('List a car by hand', { vehicle: 'SpecVehicle' })
  async create(
    @CurrentCaller() caller: DealerCaller,
    @Param() path: BusinessPath,
    @Req() request: FastifyRequest,
  ): Promise<{ vehicle: SpecVehicle }> {
    assertOwnDealership(caller, path.businessId);
    const vehicle = await this.uploads.receive(request, (fields, photos) =>
      this.inventory.create(caller, readInput(VehicleForm, fields), photos),
    );
    return { vehicle: toSpecVehicle(vehicle) };
  }
}
