export interface Running {
  pid: number;
  /** Asks the process to end, and waits until it has. */
  stop(): Promise<void>;
}

/** A process of an installation, be it an app or a server, that can be struck and brought back at the same address. */
export class Part<Life extends Running = Running> {
  private life?: Promise<Life>;

  constructor(
    readonly name: string,
    private readonly launch: () => Promise<Life>,
  ) {}

  /** From `start` until `stop` or `kill`. */
  get isWanted(): boolean {
    return this.life !== undefined;
  }

  /** Resolves when it accepts connections. Does nothing to a part that is running. */
  start(): Promise<Life> {
    return (this.life ??= this.launch().catch((error: unknown) => {
      this.life = undefined;
      throw error;
    }));
  }

  /** SIGTERM, on which an app drains first. */
  async stop(): Promise<void> {
    await (await this.release())?.stop();
  }

  /** kill -9. */
  async kill(): Promise<void> {
    const life = await this.release();
    if (!life) return;
    signal(life, 'SIGKILL');
    await life.stop();
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  /** Its ports stay open and nothing answers, as in a long pause or behind a dead network. */
  async freeze(): Promise<void> {
    signal(await this.life, 'SIGSTOP');
  }

  async thaw(): Promise<void> {
    signal(await this.life, 'SIGCONT');
  }

  private async release(): Promise<Life | undefined> {
    const { life } = this;
    this.life = undefined;
    return life?.catch(() => undefined);
  }
}

function signal(running: Running | undefined, name: NodeJS.Signals): void {
  try {
    if (running) process.kill(running.pid, name);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}
