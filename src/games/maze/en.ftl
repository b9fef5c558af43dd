maze-name = Maze
maze-other-names = labyrinth
maze-about = Find the way out, by daylight or feeling through fog.
maze-goal = Lead the walker to the flag.
maze-done = The walker has reached the flag.
maze-rules =
    Lead the walker to the flag in as few steps as you can. A thread unwinds behind you, and winds up again when you turn back.
    With loops there is more than one way, and only the shortest makes par. In fog you see two cells around you, remember what you have seen, and know where the flag is.
maze-controls = Hold the arrow keys, or drag the walker. Point further along a passage, or back along your thread, to walk there.
maze-touch = Trace the way from the walker with your finger, or tap further along the passage.
maze-notation = A position is rows of # for a wall, . for floor, S for the start and E for an exit. A move is up, down, left or right.
maze-setting-loops = Loops
maze-setting-fog = Fog
maze-value-none = none
maze-value-few = a few
maze-value-many = many

maze-notation-spaces = # for a wall and a space for floor
maze-notation-letters = # for a wall, with other letters or openings for the start and exit
maze-notation-blocks = █, X, W or % for a wall
maze-notation-stars = * for a wall
maze-notation-digits = 1 for a wall and 0 for floor
maze-notation-zero-walls = 0 for a wall and 1 for floor
maze-notation-lines = + - | for walls and a space for floor; a step is one character
maze-notation-bars = | for a wall and a dot for floor
maze-short-row = This row is { $found } wide, but the maze is { $wanted }. Make all rows equally long.
maze-place = row { $row }, column { $column }
maze-ends = The start is taken to be at { $start }, and the exit at { $exit }. Mark others with S and E.
maze-no-start = The maze has no start. Mark it with S.
maze-two-starts = This is a second start. A maze has one S.
maze-no-exit = The maze has no exit. Mark it with E.
maze-exits-empty = The list of exits is empty. Give at least one.
maze-bad-size = A maze has from { $least } to { $most } cells along each side.
maze-not-of-size = The number of cells, { $found }, makes no maze of { $size }.
maze-end = { $end ->
    [start] The start
   *[exit] An exit
} (row { $row }, column { $column }, counted from 0)
maze-end-outside = { maze-end } is outside the maze.
maze-end-in-wall = { maze-end } is in a wall.
maze-wall = There is a wall that way.
maze-here = You are here. Choose where to go.
maze-unseen = That place is still in the fog.
maze-not-plain = No single passage leads there. Go from fork to fork.
maze-unsolvable = Walls cut the start off from the exit.
maze-description = You are at column { $column }, row { $row }. Open ways: { $ways }.

maze-hint-fog = Try { $way }: of the ways not yet seen to be closed, that one could be shortest.
maze-hint-back = Turn back and go { $way }: this branch leads away from the flag. { $left }
maze-hint-fork = At this fork go { $way }: no other branch reaches the flag sooner. { $left }
maze-hint-on = Follow the passage { $way }. { $left }
