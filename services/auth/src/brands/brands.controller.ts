import { BRANDS_PATH, type Brand, type WebAppManifest } from '@forecourt/contracts';
import { Allow, BusinessPath, Describe } from '@forecourt/platform';
import { Controller, Get, Header, Param, StreamableFile } from '@nestjs/common';
import { ApiProduces, ApiTags } from '@nestjs/swagger';
import { FILE_KINDS } from './brand-files';
import { BrandFilePath, IconPath } from './brand.inputs';
import { BrandsService } from './brands.service';
import { WebApp } from './web-app';

@ApiTags('Public')
@Controller(BRANDS_PATH)
export class BrandsController {
  constructor(
    private readonly brands: BrandsService,
    private readonly webApp: WebApp,
  ) {}

  @Get(':businessId')
  @Allow.anyone()
  @Describe("Get a storefront's brand, by a dealership's or a group's id", 'Brand')
  get(@Param() { businessId }: BusinessPath): Promise<Brand> {
    return this.brands.get(businessId);
  }

  @Get(':businessId/manifest.webmanifest')
  @Allow.anyone()
  @Header('content-type', 'application/manifest+json')
  @Describe("Get the manifest of a group's web app", 'WebAppManifest')
  manifest(@Param() { businessId }: BusinessPath): Promise<WebAppManifest> {
    return this.webApp.manifest(businessId);
  }

  @Get(':businessId/icons/:icon')
  @Allow.anyone()
  @Header('cache-control', 'public, max-age=300')
  @ApiProduces('image/png')
  @Describe("Get an icon of a group's web app")
  async icon(@Param() { businessId, icon }: IconPath): Promise<StreamableFile> {
    return new StreamableFile(await this.webApp.icon(businessId, icon), { type: 'image/png' });
  }

  @Get('files/:key')
  @Allow.anyone()
  @Header('cache-control', 'public, max-age=86400')
  // A browser may show a PDF as an embedded object, which the pages' policy forbids.
  @Header('content-security-policy', "script-src 'none'; frame-ancestors 'self'")
  @ApiProduces('image/png', 'image/jpeg', 'application/pdf')
  @Describe("Get a brand's picture or document")
  async file(@Param() { key }: BrandFilePath): Promise<StreamableFile> {
    const { kind, content } = await this.brands.file(key);
    const { type, extension } = FILE_KINDS[kind];
    const disposition = `inline; filename="${kind}.${extension}"`;
    return new StreamableFile(content, { type, disposition });
  }
}
