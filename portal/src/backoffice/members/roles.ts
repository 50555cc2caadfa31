import type { Role } from '@forecourt/contracts';
import type { Choice } from '../forms/ChoiceField';

export const ROLE_CHOICES: Record<Role, Choice> = {
  owner: { label: 'Owner', about: 'Everything, including the team, keys, activity and billing.' },
  manager: { label: 'Manager', about: "Cars, feeds, offers, chat and the dealership's details." },
  sales: { label: 'Sales', about: 'Handles offers and chat. Sees the cars but cannot edit them.' },
  inventory: {
    label: 'Inventory',
    about: 'Adds and edits cars and feeds. Sees no offers or chat.',
  },
};
