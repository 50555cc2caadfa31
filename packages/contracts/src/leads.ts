export interface LeadWireTypes {}
