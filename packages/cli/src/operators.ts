import { connectToServices } from './deployment';
import { randomSecret } from './secrets';

export async function createOperator(email: string): Promise<void> {
  const password = await setPassword('createOperator', email);
  console.log(`Made the operator ${email}. The password is shown only this once:\n${password}`);
}

export async function resetOperator(email: string): Promise<void> {
  const password = await setPassword('resetOperator', email);
  console.log(
    `Two-step login is off for ${email}. The new password is shown only this once:\n${password}`,
  );
}

export async function removeOperator(email: string): Promise<void> {
  await connectToServices().call('removeOperator', { email });
  console.log(`Removed the operator ${email}, and ended their sessions and support keys.`);
}

/** The password is made here, so that it never stands in a command line or a shell's history. */
async function setPassword(call: 'createOperator' | 'resetOperator', email: string) {
  const password = randomSecret(18);
  await connectToServices().call(call, { email, password });
  return password;
}
