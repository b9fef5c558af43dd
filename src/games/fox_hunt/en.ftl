fox-hunt-name = Fox Hunt
fox-hunt-other-names = foxes, radio search
fox-hunt-about = Take bearings and track down eight hidden foxes.
fox-hunt-goal = Find every fox in as few moves as you can.
fox-hunt-rules =
    Eight foxes hide on a 10×10 field, and several may share a cell. Name a cell to take its bearing: the number of foxes on its row, its column and its two diagonals, each fox counted once. Any foxes in the cell itself are found.
    Found foxes still count, so a bearing never changes. A bearing of 0 clears all four lines, and so does one whose foxes have all been found. Look where the lines of high bearings cross.
    Marks are your own notes, and cost no move. Shading greys the cells that a single bearing rules out, and Chances shows how likely a fox is in each cell; both count as help. Fewer than 17 moves is excellent.
fox-hunt-controls = Point at a cell, move to it with the arrows and press Enter, or type its name, such as c7. A right click, a long press or Backspace marks it.
fox-hunt-touch = Tap a cell: its number says how many foxes are in its row, column and diagonals. A long press puts a mark.
fox-hunt-notation = A position is “foxes” and a cell for each, with ? for those still hidden from you, then “bearings” such as c7=3, then any “marks”. A move is a cell, such as c7, or mark:c7.
fox-hunt-setting-foxes = Foxes

fox-hunt-unseen-foxes = A game cannot start with foxes written as “?”. Give a cell for each one.
fox-hunt-bad-count = Give the cells of 1 to { $most } foxes, such as “foxes a1 c7”. Here there are { $count }.
fox-hunt-repeated = The bearing of { $cell } is given twice.
fox-hunt-wrong-bearing = “{ $text }” does not fit these foxes: that bearing is { $foxes }.
fox-hunt-searched = You have searched { $cell } already, and its bearing is still { $foxes }.

fox-hunt-start = Choose a cell to take its bearing.
fox-hunt-marking = Choose a cell to mark it, or to take its mark off.
fox-hunt-marked = { $cell } is marked.
fox-hunt-unmarked = { $cell } is no longer marked.
fox-hunt-news = { $caught ->
    [0] { $cell }:
    [one] A fox at { $cell }!
   *[other] { $caught } foxes at { $cell }!
} { $bearing }
fox-hunt-news-here = { $caught ->
    [0] { $bearing }
    [one] A fox! { $bearing }
   *[other] { $caught } foxes at once! { $bearing }
}
fox-hunt-bearing = { $foxes ->
    [0] No foxes
    [one] One fox
   *[other] { $foxes } foxes
} on its lines.
fox-hunt-bearing-with-found = { $foxes } on its lines, { $hidden ->
    [0] none
   *[other] { $hidden }
} still hidden.
fox-hunt-found = Found
fox-hunt-legend-fox = a fox
fox-hunt-legend-foxes = several foxes
fox-hunt-legend-bearing = bearing
fox-hunt-legend-ruled-out = ruled out
fox-hunt-legend-chance = chance, %
fox-hunt-legend-estimate = rough chance, %
fox-hunt-mode-mark = Marks
fox-hunt-mode-shade = Shading
fox-hunt-mode-chances = Chances

fox-hunt-hint-certain = Every way to fit the bearings puts a fox at { $cell }.
fox-hunt-hint-opening = Start at { $cell }: lines through the middle are the longest, so their bearing tells the most.
fox-hunt-hint-likeliest = No cell is likelier than { $cell }: { $chance }% of the ways to fit the bearings put a fox there.
fox-hunt-hint-telling = { $cell } has a { $chance }% chance, against { $best }% at best, but its bearing will tell you more.
