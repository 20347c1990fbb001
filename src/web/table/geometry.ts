import { CARD_ASPECT, type Point, type Size, type Slot } from '../../layout/table-layout.ts';

export interface Rect extends Point, Size {}

/** Where a card lies: its top left corner before it is turned by `angle` about its centre. */
export interface Pose extends Point {
  readonly width: number;
  readonly angle: number;
}

export function slotPose({ x, y, cardWidth, angle = 0 }: Slot): Pose {
  return { x: Math.round(x), y: Math.round(y), width: cardWidth, angle };
}

export function rectOf({ x, y, width }: Pose): Rect {
  return { x, y, width, height: Math.round(width * CARD_ASPECT) };
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function grow({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function union(a: Rect, b: Rect): Rect {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

export function overlapArea(a: Rect, b: Rect): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

export function rectContains({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}

export function poseContains(pose: Pose, point: Point, slack = 0): boolean {
  const rect = rectOf(pose);
  const centre = centreOf(rect);
  const { x, y } = rotate({ x: point.x - centre.x, y: point.y - centre.y }, -pose.angle);
  return rectContains(grow(rect, slack), { x: centre.x + x, y: centre.y + y });
}

/** Turns a point clockwise about the origin. */
export function rotate({ x, y }: Point, degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** The upright rectangle that stands in best for a turned card: on its side, if the card nearly is. */
export function footprintOf(pose: Pose): Rect {
  const rect = rectOf(pose);
  const lean = Math.sin((pose.angle * Math.PI) / 180) ** 2 * (rect.height - rect.width);
  return {
    x: rect.x - lean / 2,
    y: rect.y + lean / 2,
    width: rect.width + lean,
    height: rect.height - lean,
  };
}

export function mixPoses(from: Pose, to: Pose, progress: number): Pose {
  const mix = (key: keyof Pose): number => from[key] + (to[key] - from[key]) * progress;
  return { x: mix('x'), y: mix('y'), width: mix('width'), angle: mix('angle') };
}

/** The CSS transform that gives this pose to a card drawn `drawnWidth` wide. */
export function transformOf(pose: Pose, drawnWidth: number): string {
  const shift = (pose.width - drawnWidth) / 2;
  const [x, y] = [pose.x + shift, pose.y + shift * CARD_ASPECT];
  return `translate(${x}px, ${y}px) rotate(${pose.angle}deg) scale(${pose.width / drawnWidth})`;
}
