export default function LeadSettings() {
  return null;
}
