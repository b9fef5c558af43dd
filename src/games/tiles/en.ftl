tiles-name = Coloured Tiles
tiles-about = Cross a floor where every colour has a trick of its own.
tiles-goal = Reach any tile of the right-hand column.
tiles-rules =
    Start on the left and reach any tile of the right-hand column, a step at a time: up, down, left or right.
    Pink and green tiles are safe. Red ones are walls, and yellow ones are electric: neither can be entered.
    Orange makes you smell of oranges. Purple is lemon soap: you smell of lemons, and slide on to the next tile, all in one move. A slide that would end off the board or on a closed tile is not allowed.
    Blue is water. Its piranhas keep you out while you smell of oranges, and it is closed for good if a yellow tile touches its side.
    A smell lasts until the other replaces it, so the shortest way may cross a tile twice.
tiles-controls = Use the arrow keys, swipe, or drag the walker. Click or tap a tile to walk there, if the way is straight or has one easy turn.
tiles-touch = Tap a tile or drag the walker. Soap slides you on, and piranhas bite whoever smells of oranges.
tiles-notation = A position is rows of letters: P pink, G green, R red, Y yellow, O orange, U purple, B blue. In mid-game a first line such as “at 4 3 lemons” gives the column, row and smell. A move is up, down, left or right.
tiles-on-paper = Draw the way, stepping up, down, left or right. Purple slides you on and leaves a smell of lemons; orange leaves a smell of oranges, and piranhas bite whoever has it. Water beside an electric tile is electric too.
tiles-setting-blocked-slide = Blocked slide
tiles-value-illegal = is not allowed
tiles-value-stop = stops short

tiles-too-small-for-hard = A hard board needs room for a detour: at least { $width } wide and { $height } high.
tiles-bad-place = After “at” come a column, a row and a smell (none, oranges or lemons) with which one could stand there.
tiles-bad-size = A floor has from { $least } to { $most } tiles along each side.
tiles-not-of-size = The number of tiles, { $found }, makes no floor of { $size }.
tiles-no-start = The start tile cannot be entered.
tiles-unsolvable = No walk reaches the right-hand column.
tiles-here = You are here. Choose where to go.
tiles-not-plain = The way there is not plain. Choose a nearer tile.
tiles-blocked = { $obstacle ->
    [edge] That is the edge of the floor.
    [wall] A red tile is a wall.
    [current] A yellow tile is electric.
    [live-water] That water touches a yellow tile, so it is electric.
   *[piranhas] The piranhas love oranges. Slide over a purple tile first.
}
tiles-slide-blocked = You would slide { $obstacle ->
    [edge] off the floor
    [wall] into a red wall
    [current] on to an electric tile
   *[live-water] into electric water
}.

tiles-smell-label = Smell
tiles-smell = { $smell ->
    [oranges] oranges
    [lemons] lemons
   *[none] none
}
tiles-caption = { $smell ->
    [oranges] You smell of oranges: keep out of the water.
    [lemons] You smell of lemons: water is safe.
   *[none] Reach the right-hand column.
}
tiles-done = You are across.
tiles-place = Column { $column }, row { $row }
tiles-whereabouts = Column { $column }, row { $row }. Smell: { $smell }.
tiles-legend = { $tile ->
    [G] safe too
    [R] wall
    [Y] electric
    [O] oranges
    [U] slide, lemons
    [soap] soap
    [B] piranhas
    [live] electric water
   *[P] safe
}

tiles-hint-finish = Go { $way }, and you are across.
tiles-hint-wash = Go { $way }: the soap washes off the oranges before you reach the water. { $left }
tiles-hint-seek-purple = Go { $way }, towards a purple tile: water lies ahead, and you smell of oranges. { $left }
tiles-hint-slide = Go { $way }: the whole slide costs one move. { $left }
tiles-hint-orange = Go { $way }. You will smell of oranges, but no way is shorter. { $left }
tiles-hint-water = Go { $way }: without the smell of oranges, the water is safe. { $left }
tiles-hint-walk = Go { $way }: the shortest way begins there. { $left }
tiles-hint-dead-end = There is no way across from here. Undo a move.
