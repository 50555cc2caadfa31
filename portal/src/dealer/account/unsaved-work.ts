// Switching and logging out end the screen without a navigation, which the router could block.

type Question = () => Promise<boolean>;

let question: Question | undefined;

/** For a form, while it has unsaved work. Answers the function that withdraws the question. */
export function askBeforeLeaving(ask: Question): () => void {
  question = ask;
  return () => {
    question = undefined;
  };
}

export async function whenFreeToLeave(leave: () => unknown): Promise<void> {
  if (!question || (await question())) leave();
}
