// A rotated square of a frame, which is what the models look at.

export type Point = [x: number, y: number];

/** In the frame's pixels. */
export interface Region {
  centre: Point;
  side: number;
  /** Radians, clockwise. */
  angle: number;
}

/** The angle of a region in which the direction `from` one point `to` another is up. */
export function angleAlong(from: Point, to: Point): number {
  return Math.atan2(to[0] - from[0], from[1] - to[1]);
}

export function rotate([x, y]: Point, angle: number): Point {
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
  return [x * cosine - y * sine, x * sine + y * cosine];
}

/** The frame's pixel at a place in the region, which runs from 0 to 1 each way. */
export function placeIn({ centre, side, angle }: Region, [across, down]: Point): Point {
  const [x, y] = rotate([(across - 0.5) * side, (down - 0.5) * side], angle);
  return [centre[0] + x, centre[1] + y];
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/** A frame, and the power that its brightness is raised to: under 1 lifts the shadows. */
export interface GammaFrame {
  frame: ImageData;
  gamma: number;
}

/** The region as `size` rows of red, green and blue from 0 to 1; black outside the frame. */
export function crop({ frame, gamma }: GammaFrame, region: Region, size: number): Float32Array {
  const { data, width, height } = frame;
  const levels = Float32Array.from({ length: 256 }, (_, level) => (level / 255) ** gamma);
  const level = (at: number) => levels[data[at] ?? 0] ?? 0;
  const [stepX, stepY] = rotate([region.side / size, 0], region.angle);
  const pixels = new Float32Array(size * size * 3);
  for (let row = 0; row < size; row++) {
    const [startX, startY] = placeIn(region, [0.5 / size, (row + 0.5) / size]);
    for (let column = 0; column < size; column++) {
      const x = startX + column * stepX - 0.5;
      const y = startY + column * stepY - 0.5;
      if (!(x >= 0 && y >= 0 && x < width - 1 && y < height - 1)) continue;
      const right = x - Math.floor(x);
      const down = y - Math.floor(y);
      for (let colour = 0; colour < 3; colour++) {
        const above = (Math.floor(y) * width + Math.floor(x)) * 4 + colour;
        const below = above + width * 4;
        pixels[(row * size + column) * 3 + colour] =
          (level(above) * (1 - right) + level(above + 4) * right) * (1 - down) +
          (level(below) * (1 - right) + level(below + 4) * right) * down;
      }
    }
  }
  return pixels;
}
