export default async function stopSharedSystem() {
  await globalThis.sharedSystem.dispose();
}
