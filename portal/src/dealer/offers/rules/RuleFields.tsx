import { FieldGrid } from '../../../backoffice/forms/FieldGrid';
import type { FigureRule } from '../../../backoffice/forms/figure-rules';
import { FigureField } from '../../../backoffice/forms/FigureField';

interface Props {
  rule: FigureRule;
  unit: '$' | '%' | undefined;
  disabled?: boolean;
}

export function RuleFields(props: Props) {
  return (
    <FieldGrid>
      <FigureField
        {...props}
        name="declineBelow"
        label="Decline below"
        deps={['counterAt']}
        helperText="A lower offer is rejected at once."
      />
      <FigureField
        {...props}
        name="counterAt"
        label="Counter at"
        helperText="Any other offer below this gets it as a counter."
      />
    </FieldGrid>
  );
}
