latin-square-name = Latin Square
latin-square-other-names = sudoku
latin-square-about = Fill the square so that no letter is twice in a row or column.
latin-square-goal = Put each letter once in every row and every column.
latin-square-rules =
    Put four each of A, B, C and D on a 4×4 square, so that no letter is twice in any row or column. There are 576 ways, and any of them wins.
    The settings offer squares up to 9×9, and deals with given letters. Those have exactly one solution, which can always be found without guessing.
latin-square-controls = Choose a cell with a tap or the arrows, then press or type its letter. Backspace or a long press erases, and an entry can be dragged.
latin-square-notation = A position is a square of letters from a, with . for an empty cell, up to 9×9. A move is b2=c to write, or b2=. to erase.

three-numbers-name = Three Numbers
three-numbers-about = Fill nine cells with 1, 2 and 3 so that every line adds up to 6.
three-numbers-goal = Make every row, every column and both diagonals add up to 6.
three-numbers-rules =
    Put 1, 2 or 3 in each cell of a 3×3 square, so that every row, every column and both diagonals add up to 6. The sums so far stand at the ends of the lines.
    There are five ways, and one is very easy. The settings can ask for three of each number, or give some cells so that only one way is left.
three-numbers-controls = Choose a cell with a tap or the arrows, then press or type its number. Backspace or a long press erases, and an entry can be dragged.
three-numbers-notation = A position is a 3×3 square of the numbers 1 to 3, with . for an empty cell. A move is b2=3 to write, or b2=. to erase.

magic-square-name = Magic Square
magic-square-about = Place the numbers so that every line has the same sum.
magic-square-goal = Use each number once, and give every row, column and diagonal the same sum.
magic-square-rules =
    Put the numbers 1 to 9 on a 3×3 square, each once, so that every row, every column and both diagonals have the same sum. The numbers add up to 45, so that sum is 15. There are eight ways, and any of them wins.
    The settings offer 4×4, with the numbers 1 to 16 and the sum 34, and deals with given numbers and exactly one solution.
magic-square-controls = Choose a cell with a tap or the arrows, then press or type its number. Backspace or a long press erases, and an entry can be dragged.
squares-touch = Tap a cell, then the button with what goes in it. Drag an entry to move it.
magic-square-notation = A position is a 3×3 or 4×4 square of numbers, with . for an empty cell and, on 4×4, spaces between the cells. A move is b2=5 to write, or b2=. to erase.

squares-setting-givens = Given cells
squares-setting-three-of-each = Three of each
squares-value-none = none
squares-value-many = many
squares-value-few = few

squares-too-small = The square must be at least { $least }×{ $least }.
squares-out-of-range = This square takes only { $least } to { $most }.
squares-not-a-move = “{ $text }” is not a move. Write b2={ $value } to fill a cell, or b2=. to erase it.
squares-is-given = Cell { $cell } is given, and cannot be changed.
squares-already-empty = Cell { $cell } is already empty.
squares-already-there = Cell { $cell } already holds { $value }.

squares-in-row = in row { $row }
squares-in-column = in column { $column }
squares-in-falling = on the falling diagonal
squares-in-rising = on the rising diagonal
squares-prompt-latin = Each letter once in every row and column.
squares-prompt-sum = Every row, column and diagonal must make { $sum }.
squares-done = The square is complete.
squares-notation-digits = 1 to 9 for the letters, and 0 for an empty cell
squares-no-value = Whatever is put in { $cell } breaks a rule.
squares-no-value-after = The given cells force { $entries }, and then whatever is put in { $cell } breaks a rule.
squares-no-completion = The given cells break no rule yet, but every way to fill in the rest does.
squares-clash = “{ $value }” is twice in one line: at { $cell } and { $other }.
squares-overused = { $value } may be used only { $stock ->
    [one] once
   *[other] { $stock } times
}.
squares-wrong-sum = { $empty ->
    [0] The sum { $track } is { $total }, not { $sum }.
   *[other] The sum { $track } can no longer be { $sum }.
}
squares-erase = Erase
squares-filled-count = Filled
squares-sum = Sum
squares-spot = { $cell }: { $state ->
    [empty] empty
    [given] { $value }, given
    [repeated] { $value }, repeated
   *[entered] { $value }
}
squares-description = { $grid }. Sums of the rows: { $rows }; of the columns: { $columns }; of the diagonals: { $diagonals }.
squares-filled = { $cell } is now { $value }.
squares-emptied = { $cell } is now empty.

squares-hint-last-letter = Put “{ $value }” in { $cell }: its row and column already hold every other letter.
squares-hint-last-place = Put “{ $value }” in { $cell }: it has no other place { $track }.
squares-hint-sum = Put { $value } in { $cell }: the others { $track } make { $total }, and the sum must be { $sum }.
squares-hint-centre = Put { $value } in the centre: the four lines through it cover the square and the centre three times more, so it is a third of { $sum }.
squares-hint-corner = Put { $value } in { $cell }: a corner lies on three lines, and only the even numbers make 15 in just three ways.
squares-hint-free = There is a choice at { $cell }. With “{ $value }” there, the square can still be completed.
squares-hint-forced = Put “{ $value }” in { $cell }: with anything else there, the square cannot be completed.
squares-hint-take-back = Erase { $cell }: with it there, the square cannot be completed.
squares-hint-take-back-some = Erase { $cells }: with them there, the square cannot be completed.
squares-hint-take-back-many = The square cannot be completed until { $count } entries are erased. Start with { $cell }.
squares-hint-bad-givens = The given cells themselves cannot be completed.
squares-hint-unknown = No hint was found in time.
