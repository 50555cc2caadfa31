import {
  toSpecVehicle,
  type DealerCaller,
  type SpecVehicle,
  type Vehicle,
} from '@forecourt/contracts';
import {
  Allow,
  CurrentCaller,
  Describe,
  StartsOwnDeadline,
  VehiclePath,
} from '@forecourt/platform';
import { Body, Controller, HttpCode, Param, Post, Put, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { TakesPhotos } from './photo-uploads';
import { NewPhotosForm, PhotoOrder, PicturesToDelete } from './photos.inputs';
import { PhotosService } from './photos.service';

@ApiTags('Vehicles')
@Controller()
export class PhotosController {
  constructor(private readonly photos: PhotosService) {}

  @Post('vehicle/business/update-images/:vehicleId')
  @HttpCode(200)
  @Allow.dealer('vehicles:write')
  @StartsOwnDeadline()
  @TakesPhotos(NewPhotosForm)
  @Describe('Add photos to a car. A bad file is an error, and the others are saved', {
    vehicle: 'SpecVehicle',
    keys: ['string'],
  })
  async add(
    @CurrentCaller() caller: DealerCaller,
    @Param() path: VehiclePath,
    @Req() request: FastifyRequest,
  ): Promise<{ vehicle: SpecVehicle; keys: string[] }> {
    const { vehicle, keys } = await this.photos.add(caller, path.vehicleId, request);
    return { vehicle: toSpecVehicle(vehicle), keys };
  }

  @Post('vehicle/business/delete-images/:vehicleId')
  @HttpCode(200)
  @Allow.dealer('vehicles:write')
  @Describe('Remove photos from a car. Those it does not have are passed over', {
    vehicle: 'SpecVehicle',
  })
  async remove(
    @CurrentCaller() caller: DealerCaller,
    @Param() path: VehiclePath,
    @Body() { pictures }: PicturesToDelete,
  ): Promise<{ vehicle: SpecVehicle }> {
    const keys = pictures.map(({ image }) => image.key);
    return { vehicle: toSpecVehicle(await this.photos.remove(caller, path.vehicleId, keys)) };
  }

  @Post('api/v1/vehicles/:vehicleId/photos')
  @HttpCode(200)
  @Allow.dealer('vehicles:write')
  @StartsOwnDeadline()
  @TakesPhotos(NewPhotosForm)
  @Describe('Add photos to a car. A bad file is an error, and the others are saved', 'Vehicle')
  async append(
    @CurrentCaller() caller: DealerCaller,
    @Param() path: VehiclePath,
    @Req() request: FastifyRequest,
  ): Promise<Vehicle> {
    return (await this.photos.add(caller, path.vehicleId, request)).vehicle;
  }

  @Post('api/v1/vehicles/:vehicleId/photos/remove')
  @HttpCode(200)
  @Allow.dealer('vehicles:write')
  @Describe("Remove photos by their images' keys. Those the car lacks are passed over", 'Vehicle')
  removeByKey(
    @CurrentCaller() caller: DealerCaller,
    @Param() path: VehiclePath,
    @Body() { keys }: PhotoOrder,
  ): Promise<Vehicle> {
    return this.photos.remove(caller, path.vehicleId, keys);
  }

  @Put('api/v1/vehicles/:vehicleId/photos')
  @Allow.dealer('vehicles:write')
  @Describe("Order a car's photos. The first is the cover, and any left out come last", 'Vehicle')
  reorder(
    @CurrentCaller() caller: DealerCaller,
    @Param() path: VehiclePath,
    @Body() { keys }: PhotoOrder,
  ): Promise<Vehicle> {
    return this.photos.reorder(caller, path.vehicleId, keys);
  }
}
