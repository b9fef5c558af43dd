rotating-square-name = Rotating Square
rotating-square-other-names = twiddle, twist
rotating-square-about = Put sixteen letters in order by turning blocks of four.
rotating-square-goal = Put the letters in order from A to P, row by row.
rotating-square-rules =
    The letters A to P lie shuffled on a 4×4 square. Put them in order, row by row. A letter has the colour of the row that it belongs in.
    A move turns any 2×2 block one step clockwise. Once in a game you may instead swap any two letters, which counts as a move. It is most useful at the very end.
    A full shuffle takes about 18 moves at best. To learn, choose a lighter one in the settings.
rotating-square-controls = To turn a block, drag a letter round its knob, tap the knob, type its number (Enter after 1), or use the arrows and Enter. To swap, press X, then drag one letter onto another, or tap or type the two.
rotating-touch = Drag a letter clockwise round a knob, or tap the knob: four letters turn together. Once, you may swap two letters.
rotating-square-notation = A position is the 16 letters, on one line or as a grid, under the line no-swap if the swap is spent. A move is a block’s top-left cell, counted from 1 to 16 by rows, or two letters to swap, such as A:P.
rotating-square-on-paper = A move turns the four letters round a knob one step clockwise: write the knob’s number. Once, you may swap two letters instead: write them, such as A:P.
rotating-setting-shuffle = Shuffle
rotating-setting-swap = One swap
rotating-value-light = light
rotating-value-moderate = moderate
rotating-value-full = full

rotating-wrong-size = A position has 16 letters, A to P, and this one has { $count }.
rotating-twice = { $letter } is given twice, and { $missing } is missing.
rotating-not-a-move = “{ $text }” is not a move. Write a block’s top-left cell, such as 6, or two letters from A to P to swap, such as A:P.
rotating-no-such-block = No block has its top-left corner at { $cell }. The blocks are 1, 2, 3, 5, 6, 7, 9, 10 and 11.
rotating-no-swap-left = There is no swap left: only turns can be made now.
rotating-same-letter = Choose two different letters.
rotating-only-clockwise = Blocks turn only clockwise, and none takes this letter that way.
rotating-drag-or-tap = Drag the letter, or tap a knob beside it.

rotating-prompt-turn = Choose a block to turn clockwise.
rotating-prompt-drag = Drag a letter clockwise round a knob.
rotating-prompt-swap = Choose two letters. You can swap only once.
rotating-done = The letters are in order.
rotating-goal = Goal
rotating-home = In place
rotating-swap = Swap two letters
rotating-swap-spent = Swap used
rotating-turn-block = Turn { $block }
rotating-description = Rows: { $rows }. { $swaps ->
    [0] No swap is left.
   *[other] The swap is unused.
}
rotating-turned = Turned { $block }.
rotating-swapped = Swapped { $one } and { $other }.

rotating-hint-swap = Only { $one } and { $other } are out of place, and the swap was kept for them.
rotating-hint-turn = Turn { $block }: { $count ->
    [0] it brings no letter nearer home, but sets up the next turns
    [1] it brings { $nearer } nearer home
   *[other] it brings { $nearer } nearer home at once
}. { $rest }
rotating-rest = { $left ->
    [one] That is the last move.
   *[other] { $left } moves to go.
}
rotating-rest-with-swap = { $left } moves to go; swap { $one } and { $other } last.
