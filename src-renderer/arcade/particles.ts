// Sparks and floating scores. They belong to the picture alone, so they are neither seeded nor saved.

export interface Burst {
  readonly colours: readonly string[];
  /** 12 unless given. */
  readonly count?: number;
  /** The greatest, in pixels a tick; 1.5 unless given. */
  readonly speed?: number;
  /** Pixels a tick, each tick; none unless given. */
  readonly gravity?: number;
  readonly lifeTicks?: number;
  readonly size?: number;
}

interface Particle {
  x: number;
  y: number;
  dx: number;
  dy: number;
  ticksLeft: number;
  readonly gravity: number;
  readonly colour: string;
  readonly size: number;
  /** Shown instead of a square. */
  readonly text?: string;
}

const maxParticles = 300;

export class Particles {
  live: Particle[] = [];

  burst(x: number, y: number, burst: Burst): void {
    const { colours, count = 12, speed = 1.5, gravity = 0, lifeTicks = 30, size = 2 } = burst;
    for (let index = 0; index < count && this.live.length < maxParticles; index++) {
      const angle = Math.random() * 2 * Math.PI;
      const pace = speed * (0.25 + 0.75 * Math.random());
      this.live.push({
        x,
        y,
        dx: Math.cos(angle) * pace,
        dy: Math.sin(angle) * pace,
        ticksLeft: Math.ceil(lifeTicks * (0.5 + 0.5 * Math.random())),
        gravity,
        colour: colours[index % colours.length] ?? '#fff',
        size: index % 2 ? size : Math.max(1, size - 1),
      });
    }
  }

  float(text: string, x: number, y: number, colour: string, dy: number): void {
    if (this.live.length < maxParticles)
      this.live.push({ x, y, dx: 0, dy, ticksLeft: 50, gravity: 0, colour, size: 1, text });
  }

  step(): void {
    for (const particle of this.live) {
      particle.x += particle.dx;
      particle.y += particle.dy;
      particle.dy += particle.gravity;
    }
    this.live = this.live.filter((particle) => --particle.ticksLeft > 0);
  }
}
