export default function ReplySettings() {
  return null;
}
