"""Every look is made at the outset, to give each room its doors. Flags live on the rooms."""


class Room:
    def __init__(self, across, down):
        self.across, self.down = across, down
        self.doors = []
        self.lit = False
        self.back = None


def main(maze, start, goal):
    house = [[Room(a, d) for a in range(maze.cols)] for d in range(maze.rows)]
    for floor in house:
        for room in floor:
            for d, a in maze.exits((room.down, room.across)):
                room.doors.append(house[d][a])
    line = [house[start[0]][start[1]]]
    line[0].lit = True
    while line:
        room = line.pop(0)
        for door in room.doors:  # LOOK
            if not door.lit:
                door.lit, door.back = True, room
                line.append(door)
    return house[goal[0]][goal[1]].lit


KIND = "maze"
TRUTH = {
    "frontier": ["[(r.down, r.across) for r in line]"],
    "visited": ["[(r.down, r.across) for f in house for r in f if r.lit]"],
    "parents": [
        "{(r.down, r.across): (r.back.down, r.back.across) for f in house for r in f if r.back}"
    ],
    "costs": [],
}
