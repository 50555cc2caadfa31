export default function OfferSettings() {
  return null;
}
