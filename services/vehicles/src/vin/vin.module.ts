import { Module } from '@nestjs/common';

export const VIN_SETTINGS = {};

@Module({ controllers: [] })
export class VinModule {}
