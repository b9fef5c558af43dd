tic-tac-toe-name = Tic-Tac-Toe
tic-tac-toe-other-names = noughts and crosses, gomoku, five in a row
tic-tac-toe-about = Get four in a row on a 5×5 board, and watch out for traps.
tic-tac-toe-goal = Make a line of your marks before your opponent does.
tic-tac-toe-rules =
    Two players take turns to mark an empty cell of a 5×5 board. X starts, and O answers. The first to have four marks in a row, across, down or on a slant, wins. A full board with no such line is a draw.
    One threat is easily blocked, so look for a fork: a move that threatens to win in two places at once.
    The settings change the line to three or five. With three, X can always win on 5×5. With four or five, it is a draw if nobody makes a mistake. The hard opponent makes none, and sets traps.
    The board can also be 4×4 or 3×3, and a line is never longer than its side. On 3×3, three in a row win, and a game without mistakes is a draw.
tic-tac-toe-controls = Click a cell. You can also choose it with the arrows and Enter, or type its name, such as c3.
tic-tac-toe-touch = Tap a cell. In the usual 5×5 game, four in a row win.
tic-tac-toe-notation = A position is a square, from 3×3 to 5×5, of X, O and “.” for an empty cell. X moves when the counts are equal. A move is a cell, such as c3.
tic-tac-toe-setting-line = In a row

tic-tac-toe-bad-size = The board must be from 3×3 to 5×5, not { $side }×{ $side }.
tic-tac-toe-bad-count = X starts, so there must be as many X as O, or one more. This board has { $crosses } X and { $noughts } O.
tic-tac-toe-played-on = { $mark } already had { $line } in a row before the last move. Check the board, or the setting “line”.
tic-tac-toe-taken = There is already an { $mark } on { $cell }. Choose an empty cell.

tic-tac-toe-empty = { $cell }, empty
tic-tac-toe-start = { $turn } Place an { $mark }; { $line } in a row wins.
tic-tac-toe-remark = { $mark } on { $cell }.
tic-tac-toe-won = { $mark } has a line from { $from } to { $to }.
tic-tac-toe-won-here = { $mark } has { $line } in a row.
tic-tac-toe-full = The board is full, and nobody has a line.
tic-tac-toe-blocked = Every line is blocked, so it will be a draw. { $turn }

tic-tac-toe-hint-complete = { $cell } completes your line of { $line }.
tic-tac-toe-hint-fork = { $cell } is a fork: it threatens to win in two places, and only one can be blocked.
tic-tac-toe-hint-force = { $cell } forces a block, so you keep the lead and win within { $moves } moves.
tic-tac-toe-hint-build = { $cell } prepares more threats than can be stopped: you win within { $moves } moves.
tic-tac-toe-hint-block = Block at { $cell }, or your opponent completes a line there.
tic-tac-toe-hint-late-block = Block at { $cell }. Your opponent can still win, but has to find the way.
tic-tac-toe-hint-hold = Your opponent is preparing a fork. { $safe ->
    [one] Only { $cell } holds the draw.
   *[other] { $safe } moves hold the draw, and { $cell } is one.
}
tic-tac-toe-hint-trap = { $cell } keeps the draw and sets a trap: { $slips } of the { $replies } replies would lose.
tic-tac-toe-hint-quiet = { $cell } keeps the draw. Go for cells where open lines cross.
tic-tac-toe-hint-losing = You will lose unless your opponent makes a mistake. { $cell } leaves your opponent the most room to slip.
tic-tac-toe-hint-busiest = The most promising lines cross at { $cell }.

tic-tac-toe-technique-win = Finish the line
    .nudge = Look across, down and on both slants. Is one of your lines nearly full?
    .idea = The marked line needs just one more of your marks. Winning comes before anything else.
tic-tac-toe-technique-block = Block
    .nudge = If it were your opponent’s turn now, what would happen?
    .idea = Your opponent needs just one more mark in the marked line. Fill its gap first.
tic-tac-toe-technique-fork = The fork
    .nudge = One threat is easy to block. Can you make two with one move?
    .idea = One move among the marked cells leaves you two ways to win, and only one of them can be blocked.
tic-tac-toe-technique-force = Force a block
    .nudge = A threat leaves your opponent only one answer. What could you do after that answer?
    .idea = Make a threat in the marked line. While your opponent is busy blocking, your new mark prepares a fork.
tic-tac-toe-technique-prepare = A quiet move
    .nudge = You can win from here, but it takes looking ahead. Which cell would help several of your lines?
    .idea = Look for a move that threatens nothing yet, but prepares more forks than your opponent can stop.
tic-tac-toe-technique-stop-fork = Stop the fork
    .nudge = Could your opponent make two threats with one move?
    .idea = Your opponent is ready to make a fork among the marked cells. Put your mark in its way.
tic-tac-toe-teach-stop-fork = Play { $cell }: then your opponent has no fork to make.
tic-tac-toe-technique-counter = Defend by attacking
    .nudge = A fork is coming, and getting in its way is not enough. Can you keep your opponent busy?
    .idea = A marked cell would give your opponent a fork. Make a threat that has to be blocked somewhere else.
tic-tac-toe-teach-counter = Play { $cell }: your opponent has to block, and you hold the draw.
tic-tac-toe-technique-centre = Take the centre
    .nudge = Nothing is urgent. Which cell lies on the most lines?
    .idea = More lines pass through the marked cell than through any other.
tic-tac-toe-technique-open-lines = Open lines
    .nudge = Nothing is urgent. Which lines could somebody still fill?
    .idea = The marked lines can still be filled. Play where such lines cross. Those that have marks already are best.
tic-tac-toe-teach-open-lines = Play { $cell }: { $count ->
    [0] any cell will do now
    [one] it lies on a line that can still be filled
   *[other] it lies on { $count } lines that can still be filled
}.
tic-tac-toe-technique-hold = Hold the draw
    .nudge = Take care: the cell that looks best loses. What could your opponent build in a few moves?
    .idea = No simple rule decides here, so look ahead. One marked cell is safe, and the other lets your opponent force a win.
tic-tac-toe-teach-hold = Play { $cell }: it holds the draw, while { $tempting } lets your opponent win.
tic-tac-toe-technique-resist = Make it hard
    .nudge = Your opponent can force a win, but may not see how. Where is the danger greatest?
    .idea = You will lose unless your opponent makes a mistake. Get in the way of their lines, and hope for a slip.
tic-tac-toe-teach-resist = Try { $cell }. Your opponent can still win, but has to find the way.
tic-tac-toe-technique-blocked = A draw
    .nudge = Is there a line that anybody could still fill?
    .idea = Every line has both an X and an O in it, so nobody can win.

## Worksheets

tic-tac-toe-paper = The first to make a line of their own marks wins: across, down or on a slant. It is your turn, so draw your mark in an empty cell.
tic-tac-toe-paper-turn = You are { $mark }, and a line needs { $length } marks.

## Assignments

tic-tac-toe-task = Two players, X and O, take turns to mark an empty cell of a { $size }×{ $size } board. X moves when both have the same number of marks, and O otherwise. The first to have { $length } marks next to each other in a row, a column or a diagonal wins. A full board with no such line is a draw.
tic-tac-toe-task-input = Each line is a row of the board, from the top, with `X`, `O`, and `.` for an empty cell.
tic-tac-toe-task-limits = The position comes from a real game, which may already be over.
tic-tac-toe-task-output = A move is a cell: its column’s letter and its row’s number. The cell `a1` is at the top left.
tic-tac-toe-case-lost = The other player has already won.
tic-tac-toe-case-full = The board is full, and nobody has won.
tic-tac-toe-case-smallest = Only one cell is empty.
tic-tac-toe-case-win-at-once = There is a win in one move.
tic-tac-toe-case-must-block = Only one move stops the other player from winning at once.
tic-tac-toe-case-largest = The board is empty.
