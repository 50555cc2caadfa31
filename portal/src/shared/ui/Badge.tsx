export interface BadgeProps {
  tone: 'positive' | 'warning' | 'danger' | 'strong' | 'neutral';
  label: string;
}

export function Badge({ tone, label }: BadgeProps) {
  return (
    <span className="badge" data-tone={tone}>
      {label}
    </span>
  );
}
