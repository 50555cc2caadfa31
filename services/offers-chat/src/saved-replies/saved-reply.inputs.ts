import { LIMITS } from '@forecourt/contracts';
import { IdFilter, RecordId, Text, type ListShape } from '@forecourt/platform';

const TITLE = { example: 'Opening hours', missing: 'Give the reply a name.' };
const BODY = { example: 'We are open until 7.', max: LIMITS.message, missing: 'Type the reply.' };

export class NewReply {
  @Text(TITLE) title!: string;
  @Text(BODY) body!: string;
}

export class ReplyChange {
  @Text({ ...TITLE, blank: 'refused' }) title?: string;
  @Text({ ...BODY, blank: 'refused' }) body?: string;
}

export class ReplyPath {
  @RecordId() replyId!: string;
}

export const REPLY_LIST: ListShape<IdFilter> = {
  filter: IdFilter,
  sortable: { title: 'titleKey' },
  defaultSort: ['title', 'ASC'],
};
