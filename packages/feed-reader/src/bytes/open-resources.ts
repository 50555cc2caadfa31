import { TempFile } from './temp-file';

/** The streams and temporary files that are open while one feed is read. */
export class OpenResources {
  private readonly releases: (() => Promise<unknown>)[] = [];

  stream<T>(stream: AsyncGenerator<T, void>): AsyncGenerator<T, void> {
    this.releases.push(() => stream.return());
    return stream;
  }

  async tempFile(): Promise<TempFile> {
    const file = await TempFile.create();
    this.releases.push(() => file.close());
    return file;
  }

  /** A source that fails as it closes must not hide why the reading stopped. */
  async release(): Promise<void> {
    await Promise.allSettled(this.releases.splice(0).map((release) => release()));
  }
}
