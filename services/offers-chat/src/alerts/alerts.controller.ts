import type { AlertPreferences, DealerCaller } from '@forecourt/contracts';
import { Allow, CurrentCaller, Describe, Flag } from '@forecourt/platform';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { AlertPreferencesService } from './alert-preferences.service';

class PreferencesBody implements Partial<AlertPreferences> {
  @Flag({ blank: 'refused', about: 'A new offer or enquiry' }) offers?: boolean;
  @Flag({ blank: 'refused', about: "A buyer's move" }) moves?: boolean;
  @Flag({ blank: 'refused', about: 'An offer that expires soon, or has' }) expiries?: boolean;
  @Flag({ blank: 'refused', about: 'An unread message' }) messages?: boolean;
  @Flag({ blank: 'refused', about: "Also a colleague's offers" }) colleagues?: boolean;
}

/** Under `profile`, since a delegate has no mailbox here and must not silence the key's issuer. */
@ApiTags('Alerts')
@Controller('api/v1/alerts')
export class AlertsController {
  constructor(private readonly preferences: AlertPreferencesService) {}

  @Get()
  @Allow.dealer('profile')
  @Describe('Read what you are mailed about at this dealership', 'AlertPreferences')
  read(@CurrentCaller() caller: DealerCaller): Promise<AlertPreferences> {
    return this.preferences.read(caller);
  }

  @Put()
  @Allow.dealer('profile')
  @Describe('Change what you are mailed about at this dealership', 'AlertPreferences')
  change(
    @CurrentCaller() caller: DealerCaller,
    @Body() body: PreferencesBody,
  ): Promise<AlertPreferences> {
    return this.preferences.change(caller, body);
  }
}
