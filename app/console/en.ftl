## Help

cli-heading-usage = Usage:
cli-heading-commands = Commands
cli-heading-arguments = Arguments
cli-heading-options = Options
cli-about-ihroteka = Classic games and puzzles that know the best move. With no command, it opens the menu.
cli-after-help = Exit codes: 0 done; 1 a well-formed “no”, such as an unsolvable puzzle; 2 bad input or usage.
cli-about-help = Show the help of a command
cli-about-list = List every game with its settings
cli-about-rules = Show a game’s rules, notation and settings
cli-about-play = Play a game, a share code or a saved record
cli-about-learn = List the lessons of each game’s course, with your stars
cli-help-learn-game = A game’s id or number (default: all games)
cli-help-play-level = Play this lesson of the game’s course, by its id or number
cli-learn-footer = “ihroteka play GAME --level LESSON” plays a lesson.
cli-level-is-fixed = --level goes with a game’s name. A share code, a record and the daily puzzle have no lessons.
cli-about-solve = Solve the positions of a file
cli-about-generate = Deal positions, as solve reads them
cli-about-manual = Print the manual page, for man
cli-about-completions = Print a completion script for a shell
cli-help-help = Show this help
cli-help-version = Show the version
cli-help-lang = The language: en or uk (default: that of the system)
cli-help-game = A game’s id or number, as in “ihroteka list”
cli-help-set = Change a setting of the game; may be repeated
cli-help-format = A notation for positions or for moves, as “ihroteka rules GAME” lists them; may be repeated
cli-help-json = Print JSON, one object a line
cli-help-file = The file to read; none, or -, is standard input
cli-help-seed = The number of the deal (default: a new one)
cli-help-threads = How many threads to use (default: all cores)
cli-help-solve-time-limit = Search each position for at most this long, and print the best solution found
cli-help-solve-prove = Search until the solution is proven shortest; Ctrl+C prints the best so far
cli-help-shell = bash, elvish, fish, powershell or zsh
cli-help-play-game = A game’s id or number, a share code, the file of a record, or “daily”
cli-help-play-position = Start from the position in this file
cli-help-play-plain = Play by lines of words, for screen readers
cli-help-play-json = Play over a pipe: a move a line in, a JSON state a line out
cli-help-generate-seed = The number of the first deal; the others follow it (default: a new one)
cli-help-generate-count = How many positions (default: 1)

## Usage errors

cli-error = error:
cli-note = note:
cli-two-sentences = { $first } { $second }
cli-usage = { $cause } For help, add --help.
cli-usage-suggestion = { $cause } Did you mean { $likely }?
cli-usage-command = There is no command “{ $name }”.
cli-usage-unknown = “{ $argument }” is not expected here.
cli-usage-missing = Something is missing: { $argument }.
cli-usage-conflict = { $argument } cannot be used with { $other }.
cli-usage-no-value = { $argument } needs a value.
cli-usage-value = { $argument } cannot be “{ $value }”.
cli-usage-not-text = An argument is not valid Unicode.
cli-not-in-range = Give a whole number from { $least } to { $most }.
cli-not-seconds = Give a number of seconds from { $least } to { $most }.
cli-not-a-pair = --set takes KEY=VALUE, such as opponent=hard, not “{ $text }”.

## Files

cli-standard-input = standard input
cli-in-file = { $file }: { $cause }
cli-in-file-at = { $file }, { $cause }
cli-io-not-found = There is no such file or folder.
cli-io-denied = Permission is denied.
cli-io-folder = This is a folder, not a file.
cli-io-full = The disk is full.
cli-cannot-print = The results cannot be written. { $cause }
cli-cannot-load = { $file } cannot be read. { $cause }
cli-cannot-write = { $file } cannot be written. { $cause }
cli-not-plain-text = This is a document, picture or archive. Save it as plain text or CSV.
cli-not-text = This is not text, or its encoding is unknown. Save it as UTF-8.
cli-empty-file = The file is empty.
cli-too-many-refusals = { $most } in a row could not be used, which is the limit, so the rest is not read. Is this the right input?
cli-file-too-large = The file is larger than the limit of { $most } { $unit ->
    [kb] KB
   *[mb] MB
}.
cli-line-too-long = A line is longer than the limit of { $most } bytes.
cli-type-input = Reading from the keyboard. End with Ctrl+D (on Windows, Ctrl+Z and Enter).
cli-stdin-twice = Standard input can serve only one purpose. Put the position in a file.

## list and rules

cli-list-footer = Settings are shown with their defaults; change one with --set KEY=VALUE. “ihroteka rules GAME” explains a game, and “ihroteka play GAME” starts it.
cli-range-in-play = { $least }–{ $most } (in play, up to { $play })
cli-setting-or-own = { $values }, or your own, as text or a file
cli-setting-file = the path of a file
cli-rules-controls = Controls
cli-rules-notation = Notation
cli-rules-position-formats = Notations of positions, for --format
cli-rules-move-formats = Notations of answers, for --format
cli-rules-settings = Settings

## play

cli-terminal-failed = The terminal could not be used: { $cause }
cli-dumb-terminal = This terminal cannot draw a screen, since TERM is “dumb”. Use “ihroteka play GAME --plain”.
cli-needs-terminal = Playing on the screen needs a terminal. Over a pipe, use “ihroteka play GAME” with --plain or --json.
cli-deal-is-fixed = A share code or record has its own deal and settings, so --seed, --position and --set do not go with it.
cli-save-where = Name the file, as in “:save game.json”.
cli-save-refused = { $file } holds something other than a saved game, so it was left as it is. Choose another name.
cli-saved = Saved as { $file }.
cli-plain-help = Type a move and press Enter. There are also :hint, :teach, :undo, :redo, :save FILE and :quit.
cli-plain-ticks = Time stands still until you type :tick N. A second is 60 ticks.
cli-plain-best = Best move: { $step }. { $why }
cli-plain-taught = The move: { $step }. { $why }
cli-plain-stars = Well done! Stars: { $won } of 3.
cli-plain-guess = Good guess: { $step }. { $why }
cli-plain-legal = Possible moves: { $moves }.
cli-plain-legal-count = { $count ->
    [0] No move is possible now.
   *[other] { $count } moves are possible.
}

## tables

cli-about-replay = Watch a saved game again, or print its positions into a pipe
cli-about-review = Mark each move of a saved game as best, wasteful or losing
cli-help-record = The file of a saved game
cli-review-cut-short = The review reached its limit of { $seconds } s, so it covers only the first { $done } of { $all } moves.
cli-about-stats = Show your results for each game and choice of settings
cli-help-stats-game = Only this game
cli-help-export = Add all results to this file, for the browser or another computer
cli-help-import = Add the results of an exported file; those already here are not doubled
cli-no-home = There is no home folder to keep games and results in. Set IHROTEKA_HOME to a folder of your own.
cli-export-refused = Results are only added to an earlier export, so this file was left as it is. { $cause }
cli-results-past-limit = It is past the limit of { $most } MB, which is some 150,000 results. Move it to another folder to start anew.
cli-file-kept = { $cause } The file is kept as { $file }
cli-file-damaged = A file is damaged ({ $detail }).
cli-about-backup = Write all your games, results and preferences to one file
cli-help-backup-file = A new file, or - for standard output
cli-backup-exists = { $file } exists already. Give the backup a new name.
cli-about-restore = Add the games and results of a backup, from here or from the site
cli-help-restore-file = The backup, or - for standard input

cli-about-tables = Manage the large tables that make some solvers faster
cli-about-tables-build = Build the tables that are missing or damaged
cli-about-tables-list = Show the tables with their sizes, and check those that are built
cli-about-tables-clear = Remove the tables
cli-tables-no-home = There is no home folder to keep tables in. Name one in IHROTEKA_HOME.
cli-tables-failed = The tables’ folder { $folder } cannot be used. { $cause }
cli-tables-waiting = Another Ihroteka is changing the tables. Waiting for it to finish.
cli-tables-building = Building { $name }, { $size } MB
cli-tables-built = Built { $name }, { $size } MB.
cli-tables-kept = { $name }, { $size } MB, is already built and intact.
cli-tables-entry = { $name }, { $size } MB, for { $games }: { $condition ->
    [ready] ready.
    [damaged] damaged. “ihroteka tables build” fixes it.
   *[missing] not built. “ihroteka tables build” builds it.
}
cli-tables-unused = { $name }, { $size } MB: unfinished, or of another version. “ihroteka tables clear” removes it.
cli-tables-folder = Folder: { $folder }
cli-tables-cleared = { $size ->
    [0] There were no tables to remove.
   *[other] The tables are removed, which frees { $size } MB.
}
cli-tables-would-help = A stored table would make this much faster. “ihroteka tables build” builds it once, in { $size } MB of disk space.
cli-tables-found-damaged = The stored table { $name } is damaged, so the answers are worked out without it. “ihroteka tables build” fixes it.

## solve and generate

cli-progress-solved = Positions answered:
cli-progress-bound = Line { $line }: at least { $bound } moves are needed.
cli-progress-bounds = Line { $line }: best so far { $length } moves; at least { $bound } are needed. Ctrl+C prints it.
cli-progress-dealt = Dealing
cli-no-solver = { $game } has no solver. For advice on a move, use :hint in “ihroteka play { $game } --plain”.
cli-unsolvable = No solution. { $why }
cli-already-solved = Already solved, in 0 moves
cli-shortest = Shortest solution, { $length ->
    [one] 1 move
   *[other] { $length } moves
}
cli-not-proven-shortest = A solution, not proven shortest, { $length ->
    [one] 1 move
   *[other] { $length } moves
}
cli-with-bound = { $heading }; at least { $bound } are needed
cli-with-goal = { $heading } (goal: { $goal })
cli-too-long-to-list = The solution has { $length } moves, and at most { $most } can be listed.
cli-out-of-time = The search was stopped before it found an answer.
cli-out-of-reach = This position is beyond the solver’s reach.
cli-solutions = { $count ->
    [one] The only solution:
   *[other] One of { $count } solutions:
}
cli-solutions-capped = One of at least { $count } solutions:
cli-value = { $value ->
    [win] The side to move wins.
    [loss] The side to move loses.
   *[draw] A draw with best play.
}
cli-value-guessed = Not proven: { $value ->
    [win] the side to move seems to win.
    [loss] the side to move seems to lose.
   *[draw] it seems to be a draw.
}
cli-best = { $count ->
    [one] Best move
   *[other] Best moves
}: { $moves }

## check

cli-about-check = Mark someone’s answer, and compare it with the shortest solution
cli-help-check-position = The file with the starting position, or with many
cli-help-check-moves = The file with the answer to each: moves, a completed square, or “No solution”
cli-help-check-number = Which of the file’s positions, from 1, as on a worksheet
cli-progress-solving = Finding the shortest solution
cli-check-position = Position { $number }:
cli-check-unpaired = There are { $count } positions here, but not as many answers, a line or a paragraph to each. Add --number N to check one of them.
cli-check-too-many = At most { $most } positions, of 128 million cells in all, can be checked at once. Split the file.
cli-too-few-positions = There is no position { $number }: the file has only { $count }.
cli-help-length = Only positions whose shortest solution is proven to have this many moves, such as 12 or 10-14
cli-help-unsolvable = Only positions that have no solution
cli-help-distinct = Never repeat a position; --length and --unsolvable do not either
cli-generate-no-length = --length is for puzzles that have a solver, and { $game } is not one.
cli-generate-all-solvable = { $game } has no unsolvable positions with these settings.
cli-generate-too-many = At most { $most } positions can be kept distinct.
cli-generate-ran-out = { $found ->
    [0] No such position was found. Very rare ones can be missed.
    [1] Only one such position was found.
   *[other] Only { $found } such positions were found.
} “ihroteka rules { $game }” lists the settings that give others.
cli-generate-all-alike = These deals are all the same. “ihroteka rules { $game }” lists the settings that vary them.

## render

cli-about-render = Draw a position, or many, as SVG or PDF
cli-help-output = The SVG or PDF file to write; - is SVG on standard output
cli-help-solution = Show the solutions: for many positions, the answer sheet
cli-progress-drawing = Drawing
cli-render-not-svg = The picture’s name should end in .svg or .pdf, unlike { $file }.
cli-render-too-large = This position is too large to draw: the limit is { $most } cells.
cli-render-too-many = A worksheet holds at most { $most } positions, and { $cells } cells in all. Split the file.
cli-render-answers = { $game }: answers
cli-render-name = Name
cli-render-unreadable = This position could not be read.

## judge

cli-about-judge = Judge matches of rock, paper, scissors, as in the contest problem
cli-judge-empty = The input is empty. It should begin with the number of matches.
cli-judge-ambiguous = The Cyrillic “Р” could mean the Latin P (paper) or R (rock). Type the Latin letter, or К, Н or П.
cli-judge-bad-throw = “{ $text }” is not a throw. Write R, P or S; К, Н or П; or a whole word.
cli-judge-bad-count = “{ $text }” is not a count. Write a whole number, 0 or more.
cli-judge-one-throw = A round needs two throws on its line, such as “R P”.
cli-judge-no-count = A round comes before its count. Begin with the number of matches, and each match with its number of rounds.
cli-judge-few-matches = The number of matches is given as { $announced }, but the input has { $found }. Fix the count or add the rest.
cli-judge-many-matches = Another match begins here, but line { $line } gives their number as { $announced }. Fix that count.
cli-judge-idle = A count or a round was expected, but there was none in { $lines } lines or { $megabytes } MB, which is the limit. Is this the right file?
cli-judge-few-rounds = The number of rounds is given as { $announced }, but the match has { $found } when it ends at line { $end }. Fix the count or add the rest.
cli-judge-many-rounds = This round is one too many: line { $line } gives their number as { $announced }. Fix that count.

## arena

cli-about-arena = Rank built-in players and your own programs over many matches
cli-help-matches = Matches for each player, or in a game for two for each pair (default: 100)
cli-help-arena-seed = The number of the first deal; the others follow it (default: a new one)
cli-help-max-moves = The most moves of a player in a match (default: 10000)
cli-help-max-ticks = The most ticks of a match (default: 216000, an hour of play)
cli-help-move-time = Milliseconds that a program has for a move (default: 5000)
cli-help-match-time = Seconds that a program has for a match (default: 120)
cli-progress-matches = Matches
cli-arena-too-few = { $game } is a game for two, so name at least two players.
cli-arena-too-many = At most { $most } players can take part.
cli-arena-cannot-start = A program cannot be started. { $cause }
cli-arena-forfeit = { $player } forfeits the deal of seed { $seed }. { $why }
cli-arena-illegal = It played an illegal move, “{ $text }”. { $why }
cli-arena-command = It sent “{ $text }”, but a bot may send only moves and :tick N.
cli-arena-no-time = It sent :tick on its turn, in a game where time does not pass.
cli-arena-hang = It gave no answer within { $time } ms. Does it end each move with a newline and flush its output?
cli-arena-slow = It used up its { $seconds } s for the match.
cli-arena-flood = It flooded its output: over { $most } bytes that were not asked for.
cli-arena-deaf = It floods its output with answers but does not read the states.
cli-arena-exited = It exited with code { $code } before answering.
cli-arena-killed = It crashed or closed its output before answering.
cli-arena-said = { $cause } Its last words: { $words }
cli-arena-player = player
cli-arena-played = played
cli-arena-won = won
cli-arena-drawn = drawn
cli-arena-lost = lost
cli-arena-moves = moves
cli-arena-score = score
cli-arena-capped = capped
cli-arena-forfeits = forfeits
cli-arena-place = place
cli-arena-cross = Mean margin of each row against each column
cli-arena-cross-wins = Won–drawn–lost by each row against each column
cli-arena-errors = Means are per match, ± one standard error.
cli-arena-cheat = { $player } cheats: it always moves second, and looks at the other’s move.
cli-arena-seats = The side that moved first won { $first }% of the matches, and the other { $second }%.
cli-help-players = One of the game’s opponents, random, hint, exec:COMMAND, or source code as “grade” takes it; NAME= may stand before one
cli-help-openings = Begin each deal of a game for two with this many random moves (default: 0)
cli-help-arena-report = Write the ranking as a page into this folder
cli-help-records = Keep every match in this folder, with each program’s error output
cli-help-bot = Play against a program: exec:COMMAND, or its source code
cli-bot-no-seat = A bot takes the computer’s seat, so it needs a game for two whose opponent is not “human”.
cli-bot-not-one = --bot needs one program that can run, as exec:COMMAND or as its source code, and “{ $program }” is not that.
cli-arena-unknown = This game has no player “{ $name }”, and there is no such file. There are: { $known }, and exec:COMMAND for a program.
cli-arena-nobody = No player is left to take part.
cli-arena-left-out = { $player } is left out. { $why }
cli-arena-no-openings = --openings is for games for two. “ihroteka rules { $game }” lists the settings that vary its deals.
cli-arena-too-many-records = That would be { $count } records, and the limit is { $most }. Ask for fewer --matches.
cli-arena-try-grade = A bot reads a state in JSON and answers with one move. To mark a program that reads a position and prints a whole solution, use “ihroteka assignment { $game }” and “ihroteka grade”.
cli-arena-title = { $game }, from seed { $seed }, { $played ->
    [one] 1 match
   *[other] { $played } matches
} each
cli-arena-rating = rating
cli-arena-interval = 95% interval
cli-arena-low = rating from
cli-arena-high = rating to
cli-arena-margin = total margin
cli-arena-points = match points
cli-arena-contest = Own score less the opponents’, and 2 points for a win or 1 for a draw{ $drawn ->
    [0] {""}
   *[other] {" "}(within ±{ $drawn })
}
cli-arena-losses = A lost match to look at
cli-arena-ratings = Ratings are on the Elo scale, with a mean of 1500. Where intervals overlap much, the order is not certain.
cli-arena-repeats = { $first } and { $second } repeat their matches: of { $played }, the number of different ones is { $distinct }. The rating counts each only once. { $remedy }
cli-arena-vary-openings = --openings 2, or more, begins each deal with random moves.
cli-arena-vary-deals = The game’s settings may vary its deals.
cli-arena-cap-moves = Matches stopped by the cap of { $most } moves: { $count }. --max-moves raises it.
cli-arena-cap-ticks = Matches stopped by the cap of { $most } ticks of game time: { $count }. --max-ticks raises it.
cli-arena-gave-up = Matches stopped because a player found no move that helps: { $count }.
