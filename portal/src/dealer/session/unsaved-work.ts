// Switching and logging out close a screen without a navigation, so the router cannot block them.

type LeavePrompt = () => Promise<boolean>;

let prompt: LeavePrompt | undefined;

/** For a form, while it has unsaved work. Returns the function that unregisters the prompt. */
export function registerLeavePrompt(ask: LeavePrompt): () => void {
  prompt = ask;
  return () => {
    prompt = undefined;
  };
}

export async function leaveIfConfirmed(leave: () => unknown): Promise<void> {
  if (!prompt || (await prompt())) leave();
}
