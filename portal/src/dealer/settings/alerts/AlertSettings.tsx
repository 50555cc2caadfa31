export default function AlertSettings() {
  return null;
}
