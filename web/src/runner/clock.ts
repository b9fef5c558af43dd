// Turns real time into the engine's ticks.

export const TICK_MS = 1000 / 60;
/** How often time is passed on while nothing is animating. */
const IDLE_MS = 250;

export class Clock {
  running = false;
  private animating = false;
  /** The moment up to which ticks have been given. */
  private time = 0;
  private frame = 0;
  private idleTimer = 0;

  constructor(
    private readonly tick: (ticks: number) => void,
    private readonly redraw: () => void,
  ) {}

  start(): void {
    [this.running, this.time] = [true, performance.now()];
  }

  stop(): void {
    this.running = false;
    clearTimeout(this.idleTimer);
  }

  /** Gives the ticks that have gathered while idle. */
  catchUp(): void {
    if (!this.animating) this.advance(performance.now());
  }

  /** Plans the next redraw: at the next frame while `animating`, and otherwise a little later. */
  schedule(animating: boolean): void {
    this.animating = animating;
    clearTimeout(this.idleTimer);
    if (!this.running) return;
    if (animating) {
      this.frame ||= requestAnimationFrame((now) => {
        this.frame = 0;
        if (this.running && this.advance(now)) this.redraw();
        else this.schedule(this.animating);
      });
    } else {
      this.idleTimer = window.setTimeout(() => {
        this.catchUp();
        this.redraw();
      }, IDLE_MS);
    }
  }

  private advance(now: number): boolean {
    // Rounding, not flooring, keeps a 60 Hz screen at one tick a frame despite jitter.
    const ticks = Math.round((now - this.time) / TICK_MS);
    if (ticks <= 0) return false;
    this.time += ticks * TICK_MS;
    this.tick(ticks);
    return true;
  }
}
