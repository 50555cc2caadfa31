import { Allow, Describe, RecordId } from '@forecourt/platform';
import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ViewsService } from './views.service';
import { CurrentVisitor, type Visitor } from './visitor';

class ViewBody {
  @RecordId() vehicleId!: string;
}

@ApiTags('Reports')
@Controller('api/v1/views')
export class ViewsController {
  constructor(private readonly views: ViewsService) {}

  @Post()
  @HttpCode(200)
  @Allow.anyone()
  @Describe('Note that a listed car was looked at. A visitor counts once a day', {
    vehicleId: 'string',
  })
  async count(
    @CurrentVisitor() visitor: Visitor,
    @Body() { vehicleId }: ViewBody,
  ): Promise<{ vehicleId: string }> {
    await this.views.count(visitor, vehicleId);
    return { vehicleId };
  }
}
