"""The dungeon's hero as a Gymnasium environment, over `skirmish env`."""

import json
import subprocess

import gymnasium
import numpy

WALLS, GEMS, SWORDS, HERO, MONSTERS = range(5)
MOVES = 5


class DungeonEnv(gymnasium.Env):
    """An observation is five planes of the map's size. The reward is 1 for clearing the stage.

    `arguments` go to `skirmish env`, as in DungeonEnv("balance.yaml", "--matchup", "2").
    """

    def __init__(self, *arguments):
        self.process = subprocess.Popen(
            ["skirmish", "env", *arguments, "--side", "hero"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self._begin(0)
        self.action_space = gymnasium.spaces.Discrete(MOVES)
        self.observation_space = gymnasium.spaces.Box(0, 1, self.planes.shape, numpy.float32)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        return self._begin(int(self.np_random.integers(2**31)))

    def step(self, action):
        # Gymnasium allows any action at any time. One into a wall becomes a wait, the last legal.
        move = int(action) if action in self.legal else self.legal[-1]
        reply = self._ask(type="step", action=move)
        if not reply["done"]:
            observation, info = self._observe(reply["view"])
            return observation, 0.0, False, False, info
        truncated = reply["truncated"]
        return self.planes.copy(), float(reply["reward"]), not truncated, truncated, reply["metrics"]

    def close(self):
        self.process.stdin.close()
        self.process.wait()
        self.process.stdout.close()

    def _begin(self, number):
        reply = self._ask(type="reset", round=number)
        rows = reply["briefing"]["map"]["rows"]
        self.planes = numpy.zeros((5, len(rows), len(rows[0])), numpy.float32)
        self.planes[WALLS] = [[symbol == "#" for symbol in row] for row in rows]
        return self._observe(reply["view"])

    def _observe(self, view):
        planes = self.planes
        items = numpy.frombuffer(view["items"].encode(), numpy.uint8).reshape(planes.shape[1:])
        planes[GEMS] = items == ord(".")
        planes[SWORDS] = items == ord("s")
        planes[HERO:] = 0
        planes[HERO, view["y"], view["x"]] = 1
        for monster in view["monsters"]:
            if monster["state"] != "down":
                planes[MONSTERS, round(monster["y"]), round(monster["x"])] = 1
        self.legal = view["legal"]
        mask = numpy.array([move in self.legal for move in range(MOVES)], numpy.int8)
        return planes.copy(), {"action_mask": mask}

    def _ask(self, **request):
        self.process.stdin.write(json.dumps(request) + "\n")
        self.process.stdin.flush()
        reply = json.loads(self.process.stdout.readline() or '{"error": "skirmish env has ended"}')
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return reply


if __name__ == "__main__":
    with DungeonEnv() as env:
        _, info = env.reset(seed=1)
        terminated = truncated = False
        while not (terminated or truncated):
            action = env.action_space.sample(info["action_mask"])
            _, _, terminated, truncated, info = env.step(action)
        print(info)
