## The catalogue

group-puzzles = Puzzles
group-opponents = Against an opponent
group-deduction = Deduction and learning
group-action = Action and chance
game-unknown = There is no game “{ $name }”. The games are: { $games }.
game-ambiguous = “{ $name }” could mean several games. Choose one: { $games }.
game-misspelt = There is no game “{ $name }”. Did you mean { $suggestion }?

## Settings

setting-opponent = Opponent
setting-first = First move
setting-difficulty = Difficulty
setting-language = Language
setting-size = Size
setting-width = Width
setting-height = Height
setting-level = Level
setting-rounds = Rounds
value-easy = easy
value-medium = medium
value-hard = hard
value-human = a second person
value-you = you
value-computer = computer
value-on = on
value-off = off
value-en = English
value-uk = Ukrainian
setting-unknown = This game has no setting “{ $key }”. It has: { $keys }.
setting-none-offered = This game has no settings, so “{ $key }” cannot be set.
setting-not-in-range = { $key } must be a whole number from { $least } to { $most }, not “{ $value }”.
setting-not-a-choice = { $key } cannot be “{ $value }”. Choose from: { $values }.
setting-too-long = { $key } may hold at most { $most } { $unit ->
    [mb] MB
   *[kb] KB
}.
setting-text-lost = the text of its setting “{ $key }” is no longer stored.
setting-too-large-to-play = To be played, { $key } can be at most { $most }. Larger ones can only be generated and solved.

## Moves and positions

error-at-line = line { $line }: { $cause }
error-at-column = line { $line }, column { $column }: { $cause }
error-with-options = { $cause } To read it that way, add { $options } to the command.
verbatim = { $text }
either = { $first } or { $second }
direction-up = up
direction-down = down
direction-left = left
direction-right = right
not-a-direction = “{ $text }” is not a move. Write up, down, left or right.
not-a-cell = “{ $text }” is not a cell. Write a Latin letter for the column and a number for the row, such as b2.
cell-off-board = There is no cell { $cell }: the board runs from a1 to { $last }.
position-too-large-to-play = This position is too large to play: the limit is { $most } cells. It can still be solved.
input-empty = There is no position here: the input is empty.
input-second-position = A second position begins here, but only one is wanted.
input-title = “{ $text }” was taken for a title and skipped.
input-maybe-title = { $cause } If this line is a title, put // before it.
input-bad-letter = “{ $text }” is not a cell of this game. Use one of: “{ $letters }”.
input-cyrillic = “{ $text }” is a Cyrillic letter. Switch the keyboard to Latin and use one of: “{ $letters }”.
input-ambiguous = The Cyrillic “{ $text }” could mean { $look } or { $sound }. Type the Latin letter that you mean.
input-damaged-byte = This character cannot be read. Retype it, and save the file as UTF-8.
input-bad-number = “{ $text }” is not a number. Write a whole number, 0 or more, in digits.
input-bad-number-or-blank = “{ $text }” is not a cell. Write a whole number, or a dot for an empty cell.
input-number-too-large = The number { $text } is too large. Is a space missing?
input-ragged = This row has { $found ->
    [one] 1 cell
   *[other] { $found } cells
}, but the row on line { $other } has { $wanted }. Make all rows equally long.
input-one-row = This is a single row, and a board needs at least two. Put each row on its own line.
input-not-a-square = The number of cells, { $found }, makes no square, as { $below } or { $above } would. Look for a missing or extra cell.
input-oblong = The board must be square, but it is { $columns } wide and { $rows } high. Look for a missing or extra row, and put an empty line between boards.
input-heading-alone = No board follows “{ $text }”. Put its rows on the next lines.
input-open-bracket = This bracket is never closed. Copy the whole array.
input-stray-bracket = This “{ $text }” closes no bracket of its kind. Copy the whole array.
input-empty-array = These brackets are empty, and a row needs cells.
input-misfit = “{ $text }” is not in this notation.
input-size-wanted = The size of the next board should stand here, not “{ $text }”.
input-rows-missing = The file ends before all the rows that this line announces.
input-row-not-of-size = The number of cells in this row is { $found }, but the size above calls for { $wanted }.
input-too-long = This line has more cells than the limit of { $most }. Put each position on its own line.
input-too-wide = The board is wider than the limit of { $most } cells.
input-too-tall = The board has more rows than the limit of { $most }. Put an empty line between boards.
input-square-too-large = The board is larger than the limit of { $most }×{ $most }. If these are several, put an empty line between them.
input-line-too-long = This line is longer than the limit of { $most } KB. Put each row on its own line.
input-crowded-line = This line has more positions than the limit of { $most }. Put each on its own line.
input-idle = Nothing but empty lines and comments has come for longer than the limit of { $lines } lines or { $megabytes } MB. Is this the right file?
input-too-large = The position is larger than the limit of { $most } KB.

## Positions written as facts

fact-unknown = “{ $text }” is no part of this game’s positions. A line begins with one of: { $names }. If this line is a title, put // before it.
fact-cut-short = A value is missing after “{ $name }”.
fact-runs-on = “{ $text }” is not expected after “{ $name }”. Remove it or check its spelling.
fact-repeated = “{ $name }” is given too often: the limit is { $most }.
move-not-among = “{ $text }” is not a move. Write one of: { $moves }.

## Playing

game-is-over = The game is over.
not-your-turn = Wait for the computer’s move.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
too-many-moves = A game can have at most { $most } moves.
too-many-ticks = A game can last at most { $most } ticks, which is six hours.
dialogue-unknown = “{ $text }” is not a command. There are :hint, :teach, :undo, :redo, :tick N, :save FILE and :quit.
dialogue-bad-ticks = :tick takes a whole number up to { $most }, not “{ $text }”.
seat-name = { $who ->
    [you] You
    [computer] Computer
    [first] Player 1
   *[second] Player 2
}
seat-turn = { $who ->
    [you] Your move.
    [computer] The computer’s move.
    [first] Player 1 to move.
   *[second] Player 2 to move.
}
hint-exact = Best move. { $why }
hint-guess = Good guess. { $why }
hint-plain = { $why }
hint-idea = { $name }. { $idea }
hint-from-review = The review found this move.
hint-more = More
hint-switch = { $to ->
    [shortest] Show the shortest way
    [strongest] Show the computer’s choice
   *[method] Teach me the method
}
hint-switch-word = { $to ->
    [shortest] Shortest
    [strongest] Computer
   *[method] Method
}
technique-look-ahead = Looking ahead
    .nudge = Think what each move would lead to.
    .idea = No simple rule decides here, so compare the moves one by one.
technique-dead-end = Going back
    .nudge = Can the goal still be reached from here?
    .idea = When no move helps, go back to a position from which one does, if there is any.
technique-wait = Waiting
    .nudge = Is there anything to do just now?
    .idea = Let time pass until there is.
hint-cancelled = The search was stopped.
moves-to-go = { $count ->
    [one] One move
   *[other] { $count } moves
} to go.
hint-keep-to-route = Keep to the way already found: { $left ->
    [one] one move is
   *[other] { $left } moves are
} left.
notice-ready = Make a move when you are ready.
notice-missed-target = Let go over one of the marked places.
notice-unsolvable = This puzzle has no solution. { $why }
notice-replay-start = The start.
notice-replay-move = Move { $number }: “{ $step }”.
notice-watching = The computer is playing. Any move takes over.
command-hint = Hint
command-undo = Undo
command-redo = Redo
command-restart = Restart
command-new-deal = New game
command-pause = Pause
command-solution = Solution
label-time = Time
label-moves = Moves
label-score = Score
label-par = Shortest

## Endings

ending-solved = Solved!
ending-stuck = A dead end
ending-won = You win!
ending-lost = You lose
ending-drawn = A draw
ending-over = Game over
ending-winner = { $name } wins!
ending-score = Score { $score } in { $time }.
ending-moves = { $moves ->
    [one] One move
   *[other] { $moves } moves
} in { $time }.
ending-at-par = Nobody can do it in fewer.
ending-over-par = That is { $extra } more than the shortest way, { $par }.
ending-assisted = Played with help.
command-take-back-restart = Take back the restart
command-previous-game = Back to the previous game

## Saved games

origin = { $origin ->
    [lesson] Lesson
    [daily] Daily puzzle
    [link] From a link
    [own] Your own puzzle
   *[file] From a file
}
summary = { $status ->
    [won] Won · { $figure }
    [lost] Lost · { $figure }
    [drawn] A draw · { $figure }
    [over] Ended · { $figure }
   *[playing] { $figure }
}
summary-score = { $score ->
    [one] one point
   *[other] { $score } points
}
summary-moves = { $moves ->
    [0] no moves yet
    [one] one move
   *[other] { $moves } moves
}
saves-title = Saved games
saves-none = There are no saved games yet. Every game that you begin will be here.
saves-gone = This game has been deleted in another window.
saves-delete = Delete
saves-keep = Keep
saves-delete-game = Delete this saved game? Its result stays in the statistics.
saved-days-ago = { $days ->
    [one] a day ago
   *[other] { $days } days ago
}
backup-too-long = A backup can hold at most { $most } hours of play.
backup-too-large = A backup can be at most { $most } MB.
backup-foreign = This is not a backup of Ihroteka.
backup-damaged = The backup is damaged or cut short, so nothing was restored.
backup-newer = This backup was made by a newer Ihroteka. Update to restore it.
backup-restored = Restored. New games: { $games }. New results: { $results }.

## Records and share codes

record-damaged = The saved game is damaged: { $cause }
record-foreign = This is not a saved game of Ihroteka.
record-is-results = This is a file of results, not a saved game. Import it into the statistics.
record-newer = This game was saved by a newer Ihroteka (format { $version }). Update to open it.
record-past-limit = This saved game is past the limit of { $most } { $what ->
    [megabytes] MB
    [deals] other games
    [moves] moves
    [ticks] ticks
   *[settings] KB of settings
}.
record-cut-short = the file ends too soon.
record-not-json = this is not JSON.
record-wrong-field = a field is missing or of the wrong kind ({ $detail }).
record-bad-seed = “{ $text }” is not a seed.
record-bad-move = move { $number }: { $cause }
record-out-of-order = its moves and times do not fit together.
code-damaged = This share code is cut short or mistyped. Copy the whole of it again.
code-too-long = This share code is longer than the limit of { $most } KB.
code-newer = This share code comes from a newer Ihroteka. Update to open it.
