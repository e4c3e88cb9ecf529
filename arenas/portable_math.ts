// The language leaves `Math.cos`, `Math.log` and their kin to each platform, so their last bits
// differ between machines. These are built from `+ - * /` and rounding, which are exact everywhere,
// and are within a few units of the last place.

const HALF_PI = Math.PI / 2;
// Each constant is split so that a whole multiple of its head is exact.
const HALF_PI_HEAD = 1.5707963267341256;
const HALF_PI_TAIL = 6.077100506506192e-11;
const LN2_HEAD = 0.6931471803691238;
const LN2_TAIL = 1.9082149292705877e-10;

const SMALLEST_NORMAL = 2.2250738585072014e-308;
const TWO_TO_THE_54 = 18014398509481984;
const EXPONENT_BIAS = 1023;

/** The arctangents of 0, 1/8, 2/8 and so on to 1. */
const ATAN_OF_EIGHTHS = new Float64Array([
  0,
  0.12435499454676144,
  0.24497866312686414,
  0.35877067027057225,
  0.4636476090008061,
  0.5585993153435624,
  0.6435011087932844,
  0.7188299996216245,
  0.7853981633974483,
]);

const bits = new DataView(new ArrayBuffer(8));

/** The sine of `angle` radians. It is accurate for angles up to a million. */
export function sin(angle: number): number {
  return sineAhead(angle, 0);
}

/** The cosine of `angle` radians. It is accurate for angles up to a million. */
export function cos(angle: number): number {
  return sineAhead(angle, 1);
}

/** The angle of the finite point (`x`, `y`), from -π to π. It is 0 at the origin. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  if (up === 0 && across === 0) return 0;
  const acute = up <= across ? atanOfFraction(up / across) : HALF_PI - atanOfFraction(across / up);
  const upper = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -upper : upper;
}

/** The natural logarithm. */
export function log(x: number): number {
  if (!(x > 0)) return x === 0 ? -Infinity : NaN;
  if (x === Infinity) return x;
  const tiny = x < SMALLEST_NORMAL;
  bits.setFloat64(0, tiny ? x * TWO_TO_THE_54 : x);
  const high = bits.getInt32(0);
  let doublings = (high >> 20) - EXPONENT_BIAS - (tiny ? 54 : 0);
  bits.setInt32(0, high & 0xfffff | EXPONENT_BIAS << 20);
  let rest = bits.getFloat64(0);
  if (rest > Math.SQRT2) {
    rest /= 2;
    doublings++;
  }
  // log(rest) = 2 atanh(r), whose series is short because |r| < 0.18.
  const r = (rest - 1) / (rest + 1);
  const s = r * r;
  const far = 1 / 13 + s * (1 / 15 + s * (1 / 17 + s * (1 / 19 + s * (1 / 21))));
  const series = 1 / 3 + s * (1 / 5 + s * (1 / 7 + s * (1 / 9 + s * (1 / 11 + s * far))));
  return doublings * LN2_HEAD + (2 * r + (2 * r * s * series + doublings * LN2_TAIL));
}

/** e to the power `x`. */
export function exp(x: number): number {
  if (x > 710) return Infinity;
  if (x < -746) return 0;
  const doublings = Math.floor(x * Math.LOG2E + 0.5);
  const r = x - doublings * LN2_HEAD - doublings * LN2_TAIL;
  const farthest = 1 / 3628800 + r * (1 / 39916800 + r * (1 / 479001600 + r * (1 / 6227020800)));
  const far = 1 / 720 + r * (1 / 5040 + r * (1 / 40320 + r * (1 / 362880 + r * farthest)));
  const series = 1 / 2 + r * (1 / 6 + r * (1 / 24 + r * (1 / 120 + r * far)));
  // Two steps, since the whole power of two may be out of range where the result is not.
  const half = doublings >> 1;
  return (1 + (r + r * r * series)) * powerOfTwo(half) * powerOfTwo(doublings - half);
}

function powerOfTwo(power: number): number {
  bits.setInt32(0, power + EXPONENT_BIAS << 20);
  bits.setInt32(4, 0);
  return bits.getFloat64(0);
}

/** The sine of the angle that lies `quarters` quarter turns past `angle`. */
function sineAhead(angle: number, quarters: number): number {
  const turns = Math.floor(angle * (1 / HALF_PI) + 0.5);
  const r = angle - turns * HALF_PI_HEAD - turns * HALF_PI_TAIL;
  const quadrant = (turns + quarters) & 3;
  const size = quadrant & 1 ? cosineNearZero(r) : sineNearZero(r);
  return quadrant & 2 ? -size : size;
}

function sineNearZero(r: number): number {
  const s = -r * r;
  const far = 1 / 39916800 + s * (1 / 6227020800 + s * (1 / 1307674368000));
  return r + r * s * (1 / 6 + s * (1 / 120 + s * (1 / 5040 + s * (1 / 362880 + s * far))));
}

function cosineNearZero(r: number): number {
  const s = -r * r;
  const far = 1 / 3628800 + s * (1 / 479001600 + s * (1 / 87178291200 + s * (1 / 20922789888000)));
  return 1 + s * (1 / 2 + s * (1 / 24 + s * (1 / 720 + s * (1 / 40320 + s * far))));
}

/** The arctangent of a number from 0 to 1, as a small step from the nearest eighth. */
function atanOfFraction(fraction: number): number {
  const eighths = fraction * 8 + 0.5 | 0;
  const near = eighths / 8;
  const r = (fraction - near) / (1 + fraction * near);
  const s = -r * r;
  const series = 1 / 3 + s * (1 / 5 + s * (1 / 7 + s * (1 / 9 + s * (1 / 11 + s * (1 / 13)))));
  return ATAN_OF_EIGHTHS[eighths] + (r + r * s * series);
}
