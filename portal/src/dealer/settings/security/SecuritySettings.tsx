export { TwoStepPanel as default } from '../../../backoffice/two-step/TwoStepPanel';
