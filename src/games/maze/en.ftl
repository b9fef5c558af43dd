maze-name = Maze
maze-other-names = labyrinth
maze-about = Find the way out, by daylight or feeling through fog.
maze-goal = Lead the walker to the flag.
maze-done = The walker has reached the flag.
maze-rules =
    Lead the walker to the flag in as few steps as you can. A thread unwinds behind you, and winds up again when you turn back.
    With loops there is more than one way, and you must find the shortest. In fog you see two cells around you, remember what you have seen, and know where the flag is.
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
maze-no-start = The maze has no start. Mark it with S, or with 2 among digits.
maze-two-starts = This is a second start. A maze has one S.
maze-no-exit = The maze has no exit. Mark it with E, or with 3 among digits.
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

maze-hint-fog = Try going { $way }: from what you have seen, it may be the shortest way.
maze-hint-back = Turn back and go { $way }: this branch leads away from the flag. { $left }
maze-hint-fork = At this fork go { $way }: no other branch reaches the flag sooner. { $left }
maze-hint-on = Follow the passage { $way }. { $left }

maze-technique-passage = Follow the passage
    .nudge = Is there anything to choose here? See where this passage leads.
    .idea = There is nothing to decide on the marked stretch. Walk to its end, and look around there.
maze-technique-rule-out = Rule out dead ends
    .nudge = Before you step, follow each branch with your eyes. Which ones lead nowhere?
    .idea = The marked passages never reach the flag. Cross them out in your mind, and take what is left.
maze-technique-from-flag = Start from the flag
    .nudge = The branches here are long. Would it be easier to look from the other end?
    .idea = Trace the marked way from the flag back to you, and see which side it comes in from.
maze-technique-turn-back = Turn back
    .nudge = Look ahead. Does anything in front of you reach the flag?
    .idea = The marked part is a dead end. Your thread shows the way back to a fork that leads on.
maze-technique-compare = Compare the ways
    .nudge = More than one way leads to a flag from here. Can you count the steps of each?
    .idea = When several ways get there, count their steps. None is shorter than the marked one.
maze-technique-hand-on-wall = A hand on the wall
    .nudge = You cannot see far. What could you hold on to, so as to miss no passage?
    .idea = Keep the walker’s right hand on the wall, and skip any dead end that you can see. With no loops, this finds the flag.
maze-technique-explore = Explore towards the flag
    .nudge = Which of the passages that run into the fog could lead to the flag?
    .idea = Following a wall may take you in a circle. Try the marked passage, and think again when you see more.
maze-technique-in-sight = The way is in sight
    .nudge = Look at all that you have uncovered. Do you still need to guess?
    .idea = The marked way reaches the flag, and none of it is in the fog.
maze-teach-passage = Follow the passage { $way }.
maze-teach-rule-out = Go { $way }: every other branch here is a dead end.
maze-teach-from-flag = Go { $way }: the way from the flag comes in on that side.
maze-teach-back = Go { $way }, back along your thread: there is nothing more to find ahead.
maze-teach-compare = Go { $way }. Steps to the flag that way: { $count }. By another branch: { $other }.
maze-teach-hand = Go { $way }: of the branches that lead into the fog, it is the first, counting from the walker’s right.
maze-teach-explore = Try going { $way }. It is a guess, but no wall that you have seen rules it out.
maze-teach-in-sight = Go { $way }, along the way that you can see.

## Worksheets

maze-paper = Draw the way from the dot to the flag, without crossing a wall.
maze-paper-start = start
maze-paper-exit = finish

## Assignments

maze-task = A maze is a rectangle of cells, each a wall or floor. A move is one step up, down, left or right, to a cell that is not a wall. It may not leave the rectangle. Walk from the start to any exit.
maze-task-input = Each line is a row of the maze, from the top: `#` is a wall, `.` is floor, `S` is the start and `E` is an exit. Read the lines up to the end of the input.
maze-task-limits = The maze is at most { $side } cells wide and high. It has one start and at least one exit, and need not have a wall around it.
maze-task-output = Print the moves in order, with spaces or line breaks between them. A move is `up`, `down`, `left` or `right`.
maze-task-output-drawing = Print the maze with `#` for a wall, `.` for floor, `S` for the start and `E` for an exit, and with `*` on each cell of floor that the way crosses.
maze-case-loops = There are several ways, and the first one found need not be the shortest.
maze-case-several-exits = There are two exits.
maze-case-no-outer-wall = There is no wall around the maze.
maze-task-rows = Each line is a row of the maze, from the top, up to the end of the input.
maze-task-ends = The start is `S`, and an exit is `E`.
maze-task-input-spaces = { maze-task-rows } A wall is `#`, and floor is a space. { maze-task-ends }
maze-task-input-blocks = { maze-task-rows } A wall is a full block (U+2588), and floor is a space. { maze-task-ends }
maze-task-input-stars = { maze-task-rows } A wall is `*`, and floor is a space. { maze-task-ends }
maze-task-input-digits = { maze-task-rows } A wall is `1`, and floor is `0`. { maze-task-ends }
maze-task-input-zero-walls = { maze-task-rows } A wall is `0`, and floor is `1`. { maze-task-ends }
maze-task-input-lines = { maze-task-rows } A wall is any of `+`, `-` and `|`, and floor is a space. { maze-task-ends }
maze-task-input-bars = { maze-task-rows } A wall is `|`, and floor is `.`. { maze-task-ends }
maze-task-input-letters = { maze-task-rows } A wall is `#`, and floor is `.`. The start is `A`, and the exit is `B`.
