// The dungeon's rules, written the slow and obvious way: everyone stops at every cell, every pair
// is checked for contact between any two events, and the monsters are their prose. It shares
// only the random numbers with the engine.
const EPSILON = 1e-9;
const TIE = 1e-7;
const VECTORS = [[0, -1], [1, 0], [0, 1], [-1, 0]];
const reverse = (direction) => (direction + 2) % 4;

/** `seats` is a list of `{ speed, free, choose(me, world, legal) }`, the hero's first. */
export function playPlainly(layout, rules, seats, luck) {
  const items = layout.rows.map((row) => [...rules.swords ? row : row.replaceAll("s", " ")]);
  const isOpen = (x, y) => (items[y]?.[x] ?? "#") !== "#";
  const total = items.flat().filter((item) => item === ".").length;
  const result = { cleared: 0, caught: 0, timedOut: 0, time: 0, score: 0, gems: 0, deaths: 0 };
  let treasures = [...rules.treasureTimes];
  let now = 0;
  let armed = false;
  let streak = 0;
  let actors;

  function beginLife() {
    actors = [layout.hero, ...layout.monsters].map(({ x, y }, seat) => {
      const [low, high] = rules.wakeDelay;
      const left = seat === 0 ? 0 : low === high ? low : luck.between(low, high);
      return { ...seats[seat], x, y, heading: 0, moving: false, fresh: true, left, down: 0 };
    });
  }

  const velocityOf = (actor) =>
    VECTORS[actor.heading].map((part) => actor.moving && !actor.down ? part * actor.speed : 0);

  function timeToTouch(monster) {
    if (monster.down) return Infinity;
    const [hero] = actors;
    const [x, y] = [monster.x - hero.x, monster.y - hero.y];
    const [vx, vy] = velocityOf(monster).map((part, axis) => part - velocityOf(hero)[axis]);
    const a = vx * vx + vy * vy;
    const b = 2 * (x * vx + y * vy);
    const c = x * x + y * y - rules.touchDistance ** 2;
    if (c < -TIE) return 0;
    if (b >= 0 || b * b - 4 * a * c <= 4 * TIE) return Infinity;
    return Math.max(0, (-b - Math.sqrt(b * b - 4 * a * c)) / (2 * a));
  }

  function pass(seconds) {
    now += seconds;
    for (const actor of actors) {
      const [vx, vy] = velocityOf(actor);
      actor.x += vx * seconds;
      actor.y += vy * seconds;
      if (!actor.down) actor.left -= seconds;
      else actor.down = actor.down - seconds <= EPSILON ? 0 : actor.down - seconds;
    }
  }

  function takeItem({ x, y }) {
    const item = items[y][x];
    if (item === "." || item === "s") items[y][x] = " ";
    if (item === ".") {
      result.gems++;
      result.score += 10;
    } else if (item === "s") {
      if (armed) result.score += 500 + 200 * streak++;
      armed = true;
    } else if (item === "t") {
      const showing = treasures.find((at) => at - EPSILON <= now && now < at + 10 - EPSILON);
      if (showing !== undefined) result.score += 500;
      treasures = treasures.filter((at) => at !== showing);
    }
  }

  function choose(actor) {
    const open = [0, 1, 2, 3].filter((way) =>
      isOpen(actor.x + VECTORS[way][0], actor.y + VECTORS[way][1])
    );
    const ahead = open.length > 1 ? open.filter((way) => way !== reverse(actor.heading)) : open;
    let legal = actor.free ? [...open, 4] : ahead;
    if (actor.fresh && open.includes(0)) legal = [0];
    const move = legal.length === 1 ? legal[0] : actor.choose(actor, actors, legal, ahead);
    actor.fresh = false;
    actor.moving = move !== 4;
    actor.left = actor.moving ? 1 / actor.speed : rules.waitTime;
    if (actor.moving) actor.heading = move;
  }

  const end = (outcome) => ({ ...result, [outcome]: 1, time: now });
  beginLife();
  for (;;) {
    const touches = actors.map((actor, seat) => seat === 0 ? Infinity : timeToTouch(actor));
    const wait = Math.min(...touches, ...actors.map((actor) => actor.down || actor.left));
    if (now + wait > rules.timeLimit + EPSILON) {
      now = rules.timeLimit;
      return end("timedOut");
    }
    pass(wait);
    const toucher = actors.find((actor, seat) =>
      seat > 0 && (touches[seat] <= wait + EPSILON || timeToTouch(actor) === 0)
    );
    if (toucher && armed) {
      [armed, streak, toucher.down] = [false, 0, rules.downTime];
      result.score += 100;
    } else if (toucher) {
      if (++result.deaths === rules.lives) return end("caught");
      treasures = treasures.filter((at) => at - EPSILON > now).map((at) => at + 5);
      beginLife();
    } else {
      const actor = actors.find(({ left, down }) => !down && left <= EPSILON);
      if (!actor) continue;
      [actor.x, actor.y] = [Math.round(actor.x), Math.round(actor.y)];
      if (actor === actors[0]) takeItem(actor);
      if (result.gems === total) return end("cleared");
      choose(actor);
    }
  }
}

function steer(wishes, ahead) {
  const [first, second] = wishes;
  return [first, second, reverse(second), reverse(first)].find((way) => ahead.includes(way));
}

function aimAt(me, x, y, ahead) {
  const [dx, dy] = [x - me.x, y - me.y];
  const wishes = [dx >= -TIE ? 1 : 3, dy <= TIE ? 0 : 2];
  return steer(Math.abs(dx) > Math.abs(dy) + TIE ? wishes : wishes.reverse(), ahead);
}

/** How each agent chooses, given its own random stream and every seat's agent. */
export const PLAIN_AGENTS = {
  wanderer: (random) => (_me, _actors, legal) => random.pick(legal),
  tracer: () => (me, [hero], _legal, ahead) => aimAt(me, hero.x, hero.y, ahead),
  ambush: () => (me, [hero], _legal, ahead) => {
    const [dx, dy] = VECTORS[hero.heading];
    return aimAt(me, hero.x + 3 * dx, hero.y + 3 * dy, ahead);
  },
  pincer: (_random, names) => (me, actors, _legal, ahead) => {
    const [hero] = actors;
    const partner = actors[names.lastIndexOf("tracer")] ?? hero;
    return aimAt(me, 2 * hero.x - partner.x, 2 * hero.y - partner.y, ahead);
  },
  random: (random) => (me, [hero], _legal, ahead) => {
    if (Math.hypot(hero.x - me.x, hero.y - me.y) >= 10 - TIE / 20) {
      return aimAt(me, hero.x, hero.y, ahead);
    }
    const draw = random.below(8);
    const first = Math.floor(draw / 2);
    return steer([first, (first + (draw % 2 ? 3 : 1)) % 4], ahead);
  },
  fidget: (random) => (_me, _actors, legal, ahead) =>
    random.pick(random.chance(0.2) ? legal : ahead),
  dasher: (random) => (_me, _actors, _legal, ahead) =>
    ahead.length > 1 ? random.pick(ahead) : ahead[0],
};
