import { LIMITS } from '@forecourt/contracts';
import { TokenParser, TokenType, Tokenizer, type ParsedTokenInfo } from '@streamparser/json';
import { FeedError, recordTooLarge } from '../core/errors';
import { checkNesting } from '../core/limits';
import { countLineEnds, numberText } from '../text/clean-text';
import type { DocumentTree } from './document-tree';

/** Builds the tree from one JSON value or from many, and pauses after each chunk. */
export async function* buildFromJson(
  chunks: AsyncIterable<string>,
  tree: DocumentTree,
): AsyncGenerator<void, void> {
  const tokenizer = new DigitKeepingTokenizer();
  // With no path to emit, it only checks the grammar.
  const grammar = new TokenParser({ paths: [], keepStack: false, separator: '' });
  const builder = new JsonBuilder(tree);
  let [line, written, lastToken] = [1, 0, 0];
  tokenizer.onToken = (token) => {
    lastToken = token.offset;
    grammar.write(token);
    builder.add(token, tokenizer.digits);
  };

  for await (const chunk of chunks) {
    const bytes = Buffer.from(chunk);
    try {
      tokenizer.write(bytes);
    } catch (cause) {
      if (cause instanceof FeedError) throw cause;
      line += countLineEnds(bytes.toString('latin1', 0, Math.max(0, lastToken - written)));
      throw new FeedError(
        `The JSON is broken at or just after line ${line}. Look there for a comment, a missing or extra comma, or a value without double quotes, or export it again.`,
        { cause },
      );
    }
    written += bytes.length;
    line += countLineEnds(chunk);
    if (written - lastToken > LIMITS.feed.recordBytes) {
      throw recordTooLarge(`The value on line ${line}`);
    }
    yield;
  }
  try {
    tokenizer.end();
    grammar.end();
  } catch (cause) {
    const message = 'The JSON ends in the middle of a value: it was cut short. Export it again.';
    throw new FeedError(message, { cause });
  }
}

/** A long id would lose its last digits as a number. */
class DigitKeepingTokenizer extends Tokenizer {
  digits = '';

  protected override parseNumber(digits: string): number {
    this.digits = digits;
    return Number(digits);
  }
}

interface Container {
  isArray: boolean;
  isEmpty: boolean;
  /** What its next value is called. Null in an object that awaits a key. */
  name: string | null;
}

class JsonBuilder {
  private readonly outer: Container[] = [];
  private container: Container = { isArray: true, isEmpty: true, name: '' };

  constructor(private readonly tree: DocumentTree) {}

  add({ token, value }: ParsedTokenInfo, digits: string): void {
    if (token === TokenType.COMMA || token === TokenType.COLON) return;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) {
      this.leave();
      return;
    }
    const text = token === TokenType.NUMBER ? numberText(digits) : String(value ?? '');
    const { name } = this.container;
    if (name === null) {
      this.container.name = text;
      return;
    }
    this.container.isEmpty = false;
    if (!this.container.isArray) this.container.name = null;
    if (token === TokenType.LEFT_BRACKET) {
      this.enter({ isArray: true, isEmpty: true, name });
    } else if (token === TokenType.LEFT_BRACE) {
      this.tree.open(name);
      this.enter({ isArray: false, isEmpty: true, name: null });
    } else {
      this.tree.leaf(name, text);
    }
  }

  private enter(container: Container): void {
    checkNesting(this.outer.push(this.container));
    this.container = container;
  }

  private leave(): void {
    const { isArray, isEmpty, name } = this.container;
    if (!isArray) this.tree.close();
    else if (isEmpty) this.tree.leaf(name ?? '', '');
    this.container = this.outer.pop() ?? this.container;
  }
}
