/** What the inbox adds to an offer. */
export interface InboxFacts {
  messageCount: number;
}

export interface InboxWireTypes {}
