import type { Permission } from '@forecourt/contracts';
import type { ComponentType } from 'react';
import { lazyScreen } from '../../shared/ui/lazy-screen';
import { settingsPaths } from './paths';

interface SettingsTab {
  path: string;
  label: string;
  permission: Permission;
  Screen: ComponentType;
}

export const TABS: SettingsTab[] = [
  {
    path: settingsPaths.profile,
    label: 'Profile',
    permission: 'profile',
    Screen: lazyScreen(() => import('./profile/ProfileSettings')),
  },
  {
    path: settingsPaths.security,
    label: 'Security',
    permission: 'profile',
    Screen: lazyScreen(() => import('./security/SecuritySettings')),
  },
  {
    path: settingsPaths.alerts,
    label: 'Alerts',
    permission: 'offers',
    Screen: lazyScreen(() => import('./alerts/AlertSettings')),
  },
  {
    path: settingsPaths.offers,
    label: 'Offer rules',
    permission: 'offers',
    Screen: lazyScreen(() => import('./offers/OfferSettings')),
  },
  {
    path: settingsPaths.replies,
    label: 'Saved replies',
    permission: 'offers',
    Screen: lazyScreen(() => import('./replies/ReplySettings')),
  },
  {
    path: settingsPaths.leads,
    label: 'CRM leads',
    permission: 'details',
    Screen: lazyScreen(() => import('./leads/LeadSettings')),
  },
  {
    path: settingsPaths.advertising,
    label: 'Advertising',
    permission: 'details',
    Screen: lazyScreen(() => import('./advertising/AdvertisingSettings')),
  },
  {
    path: settingsPaths.team,
    label: 'Team',
    permission: 'team',
    Screen: lazyScreen(() => import('./team/TeamSettings')),
  },
  {
    path: settingsPaths.keys,
    label: 'Keys',
    permission: 'keys',
    Screen: lazyScreen(() => import('./keys/KeySettings')),
  },
  {
    path: settingsPaths.api,
    label: 'API',
    permission: 'keys',
    Screen: lazyScreen(() => import('./api/ApiSettings')),
  },
  {
    path: settingsPaths.activity,
    label: 'Activity',
    permission: 'audit',
    Screen: lazyScreen(() => import('./activity/ActivitySettings')),
  },
];
