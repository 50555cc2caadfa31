import { LIMITS } from '@forecourt/contracts';
import { BusinessPath, Numeric, RecordId, Text, type ListShape } from '@forecourt/platform';

/** The sender and the time come from the server, whatever the body says. */
export class MessageBody {
  @Text({ example: 'Is it still for sale?', max: LIMITS.message, missing: 'Type a message first.' })
  body!: string;

  @Text({ optional: true, example: 'b1946ac9', about: 'Your own id, which makes a resend safe' })
  clientId?: string;
}

export class CatchUp {
  @Numeric({
    optional: true,
    example: 0,
    min: 0,
    max: Number.MAX_SAFE_INTEGER,
    about: 'Only messages with a higher sequence number',
  })
  after = 0;
}

export const MESSAGE_LIST: ListShape<CatchUp> = {
  filter: CatchUp,
  sortable: { sequence: 'sequence', sentTime: 'sequence' },
  defaultSort: ['sequence', 'ASC'],
};

export class ConversationPath extends BusinessPath {
  @RecordId({ about: "A vehicle's id gives its latest conversation" }) vehicleOrOfferId!: string;
}
