tiles-name = Coloured Tiles
tiles-about = Cross a floor where every colour has a trick of its own.
tiles-goal = Reach any tile of the right-hand column.
tiles-rules =
    Start in the middle of the left column and reach any tile of the right-hand column, a step at a time: up, down, left or right. If two rows share the middle, start on the lower one. The start tile acts as if you had just stepped on it from the left.
    Pink and green tiles are safe. Red ones are walls, and yellow ones are electric: neither can be entered.
    Orange makes you smell of oranges. Purple is lemon soap: you smell of lemons, and slide on to the next tile, all in one move. A slide that would end off the board or on a closed tile is not allowed. A purple tile of the right-hand column wins at once.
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
tiles-not-plain = There is no easy way there. Choose a nearer tile.
tiles-blocked = { $obstacle ->
    [edge] That is the edge of the floor.
    [wall] A red tile is a wall.
    [current] A yellow tile is electric.
    [live-water] That water touches a yellow tile, so it is electric.
   *[piranhas] The piranhas love oranges, and you smell of them. Find soap or a dry way, or undo.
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
    [U] soap, lemons
    [soap] soap
    [B] water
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

tiles-technique-straight = A clear row
    .nudge = Look along your row, to the right. Is anything in the way?
    .idea = Nothing closes the marked tiles, and they lead to the right-hand column.
tiles-technique-go-round = Go round
    .nudge = Look along your row. What closes it, and where is there a gap?
    .idea = Red and yellow tiles cannot be entered. One closes your row, so head for the marked gap.
tiles-technique-step-back = A step back
    .nudge = Your row is closed. Does every good step have to bring you nearer the finish?
    .idea = One marked tile closes your row. The way to the other, the gap, goes left for a while.
tiles-technique-swim = Safe water
    .nudge = Water closes only for a reason. Is there some that you could cross?
    .idea = No yellow tile touches the marked water. Without the smell of oranges, you can cross it.
tiles-technique-live-water = Electric water
    .nudge = Look at the water in your row. What touches its sides?
    .idea = The yellow tile makes the water in your row electric. Head for the marked gap instead.
tiles-technique-keep-clean = Keep off the orange
    .nudge = What would you smell of by the time you reached the water?
    .idea = Step on the marked orange tile, and piranhas will close the marked water. Go round the orange.
tiles-technique-stay-dry = Stay dry
    .nudge = Piranhas bite whoever smells of oranges. Do you need that water at all?
    .idea = The smell of oranges closes the water in your row. You can pass it on dry land, by the marked gap.
tiles-technique-orange-first = Orange, soap, water
    .nudge = A smell can be washed off. In what order could you visit the colours?
    .idea = Take the marked tiles in order: the orange, then the soap to wash, and only then the water.
tiles-technique-wash = Wash first
    .nudge = You smell of oranges, and there is water to cross. What takes the smell away?
    .idea = Piranhas close the marked water. Slide over the marked soap first, and they will let you through.
tiles-technique-side-trip = A trip to the soap
    .nudge = You need to wash before the water. Would it help to come back over a tile?
    .idea = Go and slide over the marked soap. Then come back over your own tracks, clean, to the marked water.
tiles-technique-sticky-landing = A sticky landing
    .nudge = Where does the slide end? What will you smell of there?
    .idea = The marked slide ends on orange, so it leaves you smelling. Take it, and wash on the next slide.
tiles-technique-slide = Ride the soap
    .nudge = Soap carries you on in a straight line. Where could it take you?
    .idea = Your way goes over the marked soap. See which side to enter from, and where that move will end.
tiles-technique-bad-slide = Look before you slide
    .nudge = There is soap in your row. Where would that slide end?
    .idea = The slide along your row runs into a closed tile. Get past that tile by the marked gap instead.
tiles-technique-brake = Stop on the soap
    .nudge = On this floor a blocked slide just stops. Where would you like to stop?
    .idea = Slide on to the marked soap until you bump into something. From there you can set off another way.
tiles-teach = { $aim ->
    [clean] Go { $way }, and keep off the orange: without its smell, piranhas leave you alone.
   *[other] Go { $way }. { $aim ->
        [soap] The soap
        [orange] The orange tile
        [water] The safe water
        [gap] The gap that gets you past
       *[finish] The right-hand column
    } is { $count ->
        [one] one move
       *[other] { $count } moves
    } away.
}

## Worksheets

tiles-paper = Draw a way from the arrow to any tile of the right column, stepping up, down, left or right. You may step on a tile more than once. After an orange, piranhas keep you out of the water until soap washes you. Soap slides you on to the next tile{ $blocked-slide ->
    [stop] , or stops you if that is closed
   *[illegal] , which must be open
}. Soap in the right column is a finish too. Water is closed if an electric tile touches its side.
tiles-paper-tile = { $colour ->
    [red] wall (red): closed
    [yellow] electric (yellow): closed
    [blue] water (blue)
    [orange] orange
    [purple] soap (purple)
   *[pink] safe (pink, green)
}

## Assignments

tiles-task =
    A floor is a rectangle of coloured tiles. You start in its left column, on the row whose number is half the height, rounded down, where the top row is 0. Reach any tile of the right column. A move is one step up, down, left or right, and may not leave the floor.
    Pink and green tiles do nothing. Red and yellow tiles cannot be entered.
    An orange tile makes you smell of oranges. A purple tile makes you smell of lemons, and you slide on to the next tile in the same direction, as part of the same move. If that tile is purple too, the slide goes on. { $blocked-slide ->
        [stop] If a slide is stopped by the edge, or by a tile that cannot be entered, you stay on its last purple tile.
       *[illegal] A move is not allowed if its slide would end off the floor, or on a tile that cannot be entered.
    }
    A blue tile cannot be entered while you smell of oranges. It can never be entered if it shares a side with a yellow tile.
    At first you have no smell. A smell lasts until the other replaces it, so a way may have to cross a tile twice.
    The start tile acts as if you had just entered it moving right, and that costs no move. If such a move would not be allowed, there is no solution. Entering the right column wins at once, on a purple tile too.
tiles-task-input = Each line is a row of the floor, from the top, with a letter for each tile: `P` pink, `G` green, `R` red, `Y` yellow, `O` orange, `U` purple and `B` blue. Read the lines up to the end of the input.
tiles-task-limits = The width is from 2 to { $width }, and the height from 2 to { $height }.
tiles-task-output = Print the moves in order, with spaces or line breaks between them. A move is `up`, `down`, `left` or `right`.
tiles-task-output-drawing = Print the floor, an empty line, and the floor again with `*` on each tile that you walk or slide over, the start included.
tiles-case-solved = The start tile is purple, and the slide from it already reaches the right column.
tiles-case-closed-start = The start tile cannot be entered.
tiles-case-purple-start = The start tile is purple, so you slide before the first move.
tiles-case-orange-start = The start tile is orange, so you smell of oranges before the first move.
tiles-case-purple-finish = The way ends on a purple tile of the right column.
tiles-case-live-water = A shorter way is closed by water that touches a yellow tile.
tiles-case-blocked-slide = The answer depends on what happens when a slide is blocked.
tiles-case-change-smell = The smell of oranges has to be washed off on the way.
tiles-case-cross-itself = The way has to stop on one tile twice, with different smells.
tiles-case-piranhas = There is no solution, only because of the smell of oranges.
